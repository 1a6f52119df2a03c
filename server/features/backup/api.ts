import { Hono } from 'hono'
import type { RecoveryStatus } from '#core/backup/recovery-status'
import { confirmSubscriberList, getNewsletterHold } from '#core/email/newsletter-hold'
import { canAccessArea } from '#schemas/staff-permissions'
import { listBackupProblems } from '#server/backup/status'
import { DONE_RESPONSE_BODY } from '#server/http/body'
import { requirePermission, type StaffEnv } from '#server/http/guard'
import type { Runtime } from '#server/runtime'

/** Backups and restores, as the Studio's start page shows them. */
export function createBackupApi({ db, settings }: Runtime) {
  return new Hono<StaffEnv>()
    .basePath('/recovery')
    .get('/', async (c) => {
      const { role } = c.var.staff
      const status: RecoveryStatus = {
        backupProblems: canAccessArea(role, 'backups') ? await listBackupProblems(db, settings) : [],
        unconfirmedListDate: canAccessArea(role, 'audience') ? await getNewsletterHold(db) : undefined,
      }
      return c.json(status)
    })
    .post('/confirm-list', requirePermission('backups'), async (c) => {
      await confirmSubscriberList(db)
      return c.json(DONE_RESPONSE_BODY)
    })
}
