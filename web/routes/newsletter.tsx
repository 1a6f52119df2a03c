import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { useActionData } from '@remix-run/react'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { queryOrUndefined } from '#core/db/optional-query'
import { getArchivePage } from '#core/features/newsletter/archive'
import { requestSubscription } from '#core/features/newsletter/subscription'
import { parsePageNumber } from '#core/lib/paging'
import type { RouteHandle } from '#core/lib/route-handle'
import type { FormOutcome } from '#web/features/audience/mail-request'
import { ArchivePage, type ArchiveData } from '#web/features/newsletter/archive-page'
import { handleForm } from '#web/lib/form.server'
import { withInternalErrorHandling } from '#web/lib/internal-errors.server'
import { usePageData } from '#web/lib/page-data'
import { getSearchParams } from '#web/lib/query-string'

export { buildHeaderMeta as meta } from '#web/lib/meta'

export const handle: RouteHandle = { cache: 'short', queryParameters: ['page'] }

export async function loader({ request, context: { site } }: LoaderFunctionArgs): Promise<ArchiveData> {
  const { header, archive } = getSingleton(site.content, 'newsletterPage')
  return {
    header,
    archive,
    signUp: getSingleton(site.content, 'homePage').newsletter,
    pastIssues: await queryOrUndefined(
      site,
      getArchivePage(site, parsePageNumber(getSearchParams(request).get('page'))),
    ),
  }
}

export function action({ request, context: { site } }: ActionFunctionArgs): Promise<unknown> {
  return handleForm(request, (values) =>
    withInternalErrorHandling(site, () => requestSubscription(site, values)),
  )
}

export default function Route(): ReactNode {
  return (
    <ArchivePage {...usePageData<typeof loader>()} actionData={useActionData() as FormOutcome | undefined} />
  )
}
