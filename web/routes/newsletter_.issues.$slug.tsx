import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import { getSingleton } from '#core/catalog/content'
import { findArchivedIssue } from '#core/features/newsletter/archive'
import type { RouteHandle } from '#core/lib/route-handle'
import { IssuePage, type IssueData } from '#web/features/newsletter/issue-page'
import { createMetaFunction } from '#web/lib/meta'
import { usePageData } from '#web/lib/page-data'
import { createNotFoundResponse } from '#web/lib/routing.server'
import { toPageHtml } from '#web/rich-text/render.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export async function loader({ params, context: { site } }: LoaderFunctionArgs): Promise<IssueData> {
  const pastIssue = await findArchivedIssue(site, params.slug ?? '')
  if (!pastIssue) throw createNotFoundResponse()
  const { blocks, ...issue } = pastIssue
  return {
    ...issue,
    html: toPageHtml(site, blocks),
    signUp: getSingleton(site.content, 'homePage').newsletter,
  }
}

export const meta = createMetaFunction<typeof loader>(({ title, preheader, sentAt }) => ({
  title,
  description: preheader,
  publishedAt: sentAt,
}))

export default function Route(): ReactNode {
  return <IssuePage {...usePageData<typeof loader>()} />
}
