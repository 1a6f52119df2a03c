import type { PreviewMode } from '#core/features/preview/parameters'
import type { SiteContext } from '#core/site-context'

declare module '@remix-run/server-runtime' {
  interface AppLoadContext {
    site: SiteContext
    preview?: PreviewMode
    contentSecurityPolicy(inlineScripts: string[]): string
  }
}
