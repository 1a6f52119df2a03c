import { summarizeOutbox } from '#core/email/outbox'
import { getInboxPage } from '#core/features/enquiries/inbox'
import { listSourceStatuses } from '#core/features/sources/status'
import type { SiteContext } from '#core/site-context'
import type { Role } from '#schemas/roles'
import { canAccessArea } from '#schemas/staff-permissions'

/** One line of the start page, and the Studio tool that handles it. */
export interface OverviewAlert {
  tool: string
  text: string
  urgent: boolean
}

async function listAudienceAlerts({ db }: SiteContext): Promise<OverviewAlert[]> {
  const [{ counts }, outbox] = await Promise.all([getInboxPage(db, {}), summarizeOutbox(db)])
  const enquiriesText = `Open enquiries: ${counts.new}${counts.overdue ? `, of which ${counts.overdue} overdue` : ''}`
  const [failure] = outbox.problems
  const mailErrorText = failure
    ? `${outbox.pauseReason ? 'The newsletter is paused' : 'Mail is failing'}: ${outbox.pauseReason ?? failure.problem}`
    : outbox.held > 0 && `Mail waiting for a decision: ${outbox.held}`
  return [
    { tool: 'inbox', text: enquiriesText, urgent: counts.overdue > 0 },
    {
      tool: 'mail',
      text: mailErrorText || `Mail waiting to go: ${outbox.waiting}`,
      urgent: Boolean(mailErrorText),
    },
  ]
}

async function listSourceAlerts({ db, content }: SiteContext): Promise<OverviewAlert[]> {
  const failingSources = (await listSourceStatuses(db, content.catalog)).filter(
    ({ health }) => health === 'failing',
  )
  const text = `Failing sources: ${failingSources.map(({ title }) => title).join(', ') || 'none'}`
  return [{ tool: 'sources', text, urgent: failingSources.length > 0 }]
}

/** Returns only the alerts that `role` has permission to view. */
export async function listAlerts(site: SiteContext, role: Role): Promise<OverviewAlert[]> {
  return [
    ...(canAccessArea(role, 'audience') ? await listAudienceAlerts(site) : []),
    ...(canAccessArea(role, 'sources') ? await listSourceAlerts(site) : []),
  ]
}
