import type { FetchOptions } from '#core/features/sources/download'
import manifest from '../package.json' with { type: 'json' }
import type { Settings } from './settings'

/** Returns the User-Agent for outbound requests, and the private hosts that they may reach. */
export function getFetchOptions({ SITE_URL, SOURCES_ALLOW_HOSTS }: Settings): FetchOptions {
  return { userAgent: `CyberSafe/${manifest.version} (+${SITE_URL})`, allowedHosts: SOURCES_ALLOW_HOSTS }
}
