import { findEntryById, getSingleton } from '#core/catalog/content'
import type { SiteContext } from '#core/site-context'
import { toPageHtml } from '#web/rich-text/render.server'
import type { LegalData } from './legal-page'

export function loadLegalPage(site: SiteContext, type: 'privacyPolicy' | 'termsOfService'): LegalData {
  const { title, reviewed, body } = getSingleton(site.content, type)
  return {
    title,
    reviewed,
    html: toPageHtml(site, body),
    updatedAt: findEntryById(site.content, type, type)?.updatedAt,
  }
}
