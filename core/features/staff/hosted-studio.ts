import type { Staff } from '#core/auth/accounts'

/** The runtime configuration that a Studio build needs for hosted Sanity. It contains no secrets. */
export interface HostedStudioConfig {
  projectId: string
  dataset: string
  /** Our Studio tools use the staff session, regardless of the Sanity user. */
  staff: Pick<Staff, 'id' | 'role'>
}
