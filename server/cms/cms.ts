import type { SanityClient } from '@sanity/client'
import type { AssetHost } from '#core/catalog/assets'
import type { Lake } from '#lake/index'
import type { ExternalOrigins } from '#server/http/security'

/** The first version in which queries return only published documents, and listeners exclude release versions. */
export const SANITY_API_VERSION = '2025-02-19'

export interface Cms {
  /** The lake in DATA_DIR, another node's lake, or Sanity's own service. */
  kind: 'embedded' | 'remote-lake' | 'sanity'
  /** Uniquely identifies the CMS. */
  name: string
  /** Handles requests to /lake. Undefined with hosted Sanity. */
  lake?: Lake
  /** The server's own client, with all permissions. */
  client: SanityClient
  assets: AssetHost
  /** The origins that the content security policy must allow. */
  origins: { site?: ExternalOrigins; studio?: ExternalOrigins }
  readAsset(url: string, signal?: AbortSignal): Promise<Response>
  close(): Promise<void>
}
