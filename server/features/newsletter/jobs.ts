import { findIssueDocument } from '#core/features/newsletter/issue-snapshot'
import { processIssues } from '#core/features/newsletter/sending'
import { purgeUnconfirmedSubscribers } from '#core/features/newsletter/subscription'
import { HOUR, SECOND } from '#core/lib/time'
import type { Runtime } from '#server/runtime'
import type { Job } from '#server/scheduler'

export function createNewsletterJobs({ getSiteContext, db, cms }: Runtime): Job[] {
  const hasIssueDocument = async (id: string): Promise<boolean> =>
    Boolean(await findIssueDocument(cms.client, id))
  return [
    {
      name: 'newsletter issues',
      intervalMs: SECOND / 2,
      run: (signal) => processIssues(getSiteContext(), hasIssueDocument, signal),
    },
    { name: 'purge unconfirmed sign-ups', intervalMs: HOUR, run: () => purgeUnconfirmedSubscribers(db) },
  ]
}
