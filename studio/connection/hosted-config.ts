import type { HostedStudioConfig } from '#core/features/staff/hosted-studio'

const encodedConfig = globalThis.document?.querySelector<HTMLMetaElement>(
  'meta[name="hosted-sanity"]',
)?.content

/** Defined when the site uses hosted Sanity. The server passes it in the `hosted-sanity` meta tag. */
export const HOSTED_CONFIG = encodedConfig
  ? (JSON.parse(decodeURIComponent(encodedConfig)) as HostedStudioConfig)
  : undefined
