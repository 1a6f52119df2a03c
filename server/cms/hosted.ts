import { ClientError, createClient, requester } from '@sanity/client'
import { MINUTE } from '#core/lib/time'
import { SANITY_API_URL, type Settings } from '#server/settings'
import { SANITY_API_VERSION, type Cms } from './cms'
import { createLakeProxy } from './lake-proxy'

const SANITY_CDN_URL = 'https://cdn.sanity.io'

const WRITE_PATH_PATTERN = /\/(data\/(mutate|actions)|assets)\//

/**
 * The client retries only reads. A write rejected with 429 was not applied, so it is safe to retry; after any other
 * failure it may have been. The retry delay doubles from 0.1 s, for a total of about 13 s.
 */
const retryingRequester = requester.clone().use({
  processOptions: (options) =>
    options.method === 'POST' && WRITE_PATH_PATTERN.test(new URL(options.url).pathname)
      ? {
          ...options,
          maxRetries: 7,
          shouldRetry: (error: unknown) => error instanceof ClientError && error.statusCode === 429,
        }
      : options,
})

function getSanityOrigins(projectId: string): Cms['origins'] {
  const projectHost = `${projectId}.api.sanity.io`
  return {
    site: { images: SANITY_CDN_URL },
    studio: {
      // Editors' avatars come from their identity provider.
      images: 'https:',
      connections: `https://${projectHost} wss://${projectHost} https://${projectId}.apicdn.sanity.io ${SANITY_API_URL} ${SANITY_CDN_URL}`,
    },
  }
}

/** Creates a client for a CMS in another process: Sanity's service, or another node's lake. Sends no request. */
export function openHostedCms(settings: Settings): Cms {
  const { SANITY_PROJECT_ID: projectId = '', SANITY_DATASET: dataset, SANITY_TOKEN: token } = settings
  const apiHost = settings.SANITY_API_HOST ?? SANITY_API_URL
  const isSanity = apiHost === SANITY_API_URL
  const lake = isSanity ? undefined : createLakeProxy(new URL(apiHost))
  return {
    kind: isSanity ? 'sanity' : 'remote-lake',
    name: `${apiHost} ${projectId}/${dataset}`,
    lake,
    client: createClient({
      projectId,
      dataset,
      apiHost,
      token,
      useProjectHostname: isSanity,
      apiVersion: SANITY_API_VERSION,
      useCdn: false,
      timeout: MINUTE,
      requester: retryingRequester,
    }),
    assets: { projectId, dataset, baseUrl: isSanity ? SANITY_CDN_URL : '/lake' },
    origins: isSanity ? getSanityOrigins(projectId) : {},
    // Sanity's CDN needs no token. A lake does, for an asset that is not public.
    readAsset: (url, signal) =>
      fetch(new URL(url, apiHost), { signal, headers: isSanity ? {} : { authorization: `Bearer ${token}` } }),
    close: async () => lake?.close(),
  }
}
