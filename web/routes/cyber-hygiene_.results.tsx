import { redirect, type ActionFunctionArgs, type LoaderFunctionArgs } from '@remix-run/node'
import { useActionData } from '@remix-run/react'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { computeAssessment, getHygieneChecklist } from '#core/features/hygiene/assessment'
import { requestGuide } from '#core/features/hygiene/guide-request'
import type { RouteHandle } from '#core/lib/route-handle'
import type { FormOutcome } from '#web/features/audience/mail-request'
import { parseCheckedIds } from '#web/features/hygiene/hygiene.server'
import { ResultsPage, type ResultsData } from '#web/features/hygiene/results-page'
import { handleForm } from '#web/lib/form.server'
import { withInternalErrorHandling } from '#web/lib/internal-errors.server'
import { createMetaFunction } from '#web/lib/meta'
import { usePageData } from '#web/lib/page-data'

export const handle: RouteHandle = { cache: 'none' }

export function loader({ request, context: { site } }: LoaderFunctionArgs): ResultsData {
  const checked = parseCheckedIds(request, site.content)
  if (checked.length === 0) throw redirect('/cyber-hygiene')
  const { header, plan, guide } = getSingleton(site.content, 'hygienePage')
  return { header, plan, guide, ...computeAssessment(getHygieneChecklist(site.content), checked) }
}

export function action({ request, context: { site } }: ActionFunctionArgs): Promise<unknown> {
  return handleForm(request, (values) =>
    withInternalErrorHandling(site, () =>
      requestGuide(site, { ...values, checked: parseCheckedIds(request, site.content) }),
    ),
  )
}

export const meta = createMetaFunction<typeof loader>(({ header }) => ({
  title: `Your results: ${header.title}`,
  noindex: true,
}))

export default function Route(): ReactNode {
  return (
    <ResultsPage {...usePageData<typeof loader>()} actionData={useActionData() as FormOutcome | undefined} />
  )
}
