import { createAuthStore, type SingleWorkspace } from 'sanity'
import type { HostedStudioConfig } from '#core/features/staff/hosted-studio'

type ConnectionConfig = Pick<SingleWorkspace, 'projectId' | 'dataset' | 'auth'>

/** Uses Sanity's default connection and authentication, except that logout also ends the staff session. */
export function createHostedConnection({ projectId, dataset }: HostedStudioConfig): ConnectionConfig {
  const auth = createAuthStore({ projectId, dataset })
  async function logout(): Promise<void> {
    await Promise.all([fetch('/logout', { method: 'POST' }), auth.logout?.()])
    location.assign('/login')
  }
  return { projectId, dataset, auth: { ...auth, logout } }
}
