import * as z from 'zod'

/** What the sync depends on. `empty-dataset` is a CMS that lists no documents, as it does for an invalid token. */
const syncFailureCauseSchema = z.enum(['catalog', 'cms', 'listener', 'empty-dataset'])
export type SyncFailureCause = z.infer<typeof syncFailureCauseSchema>

/** The body of /healthz. It is public, so it contains no error message. */
export const catalogHealthSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('ok') }),
  z.object({ status: z.literal('rebuilding'), since: z.string() }),
  z.object({ status: z.enum(['stale', 'stuck']), cause: syncFailureCauseSchema, since: z.string() }),
])
export type CatalogHealth = z.infer<typeof catalogHealthSchema>

/**
 * `stale` is an outage of a CMS that all nodes share. It passes the health check, or a load balancer would remove
 * every node although each can still serve pages.
 */
export function isServing({ status }: CatalogHealth): boolean {
  return status === 'ok' || status === 'stale'
}
