import type { LoaderFunctionArgs } from '@remix-run/node'
import type { ReactNode } from 'react'
import type { RouteHandle } from '#core/lib/route-handle'
import { ChallengePage } from '#web/features/challenge/challenge-page'
import { loadChallenge, type ChallengeData } from '#web/features/challenge/challenge.server'
import { usePageData } from '#web/lib/page-data'

export { buildHeaderMeta as meta } from '#web/lib/meta'
export { shouldRevalidateIgnoringQuery as shouldRevalidate } from '#web/lib/page-data'

export const handle: RouteHandle = {
  cache: 'short',
  queryParameters: ['tab', 'category', 'difficulty', 'question'],
}

export function loader({ context: { site, preview } }: LoaderFunctionArgs): Promise<ChallengeData> {
  return loadChallenge(site, preview?.kind === 'studio')
}

export default function Route(): ReactNode {
  return <ChallengePage {...usePageData<typeof loader>()} />
}
