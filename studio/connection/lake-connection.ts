import { createClient } from '@sanity/client'
import type { SingleWorkspace } from 'sanity'
import { sendRetryingRequest } from './retrying-requester'

type ConnectionConfig = Pick<
  SingleWorkspace,
  'projectId' | 'dataset' | 'apiHost' | 'auth' | 'beta' | 'search' | 'unstable_clientFactory'
>

/** Returns the workspace options that connect the Studio to the lake at `origin`. */
export function createLakeConnection(origin: string): ConnectionConfig {
  return {
    projectId: 'local',
    dataset: 'production',
    apiHost: `${origin}/lake`,
    // If `headers` is set, the client bypasses the EventSource that stream-socket.ts installs.
    unstable_clientFactory: (config) =>
      createClient({
        ...config,
        useProjectHostname: false,
        headers: undefined,
        requester: sendRetryingRequest,
      }),
    auth: {
      loginMethod: 'cookie',
      mode: 'replace',
      redirectOnSingle: true,
      providers: [{ name: 'newsroom', title: 'Newsroom account', url: `${origin}/login` }],
    },
    beta: { eventsAPI: { documents: false } },
    search: { strategy: 'groqLegacy' },
  }
}
