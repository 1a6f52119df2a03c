import type { SiteContext } from '#core/site-context'

/** The part of the site context that authentication needs. */
export type AuthContext = Pick<SiteContext, 'db' | 'url' | 'client' | 'encryptionKeys' | 'logEvent'>
