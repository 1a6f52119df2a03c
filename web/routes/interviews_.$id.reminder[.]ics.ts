import type { LoaderFunctionArgs } from '@remix-run/node'
import { findEntryById } from '#core/catalog/content'
import { buildInterviewReminder } from '#core/features/interviews/reminder'
import type { RouteHandle } from '#core/lib/route-handle'
import { createDownloadResponse } from '#web/lib/download.server'
import { createNotFoundResponse } from '#web/lib/routing.server'

export const handle: RouteHandle = { cache: 'none' }

export function loader({ params, context: { site } }: LoaderFunctionArgs): Response {
  const interview = findEntryById(site.content, 'upcomingInterview', params.id)
  return interview
    ? createDownloadResponse(interview.title, 'ics', buildInterviewReminder(site.url, interview))
    : createNotFoundResponse()
}
