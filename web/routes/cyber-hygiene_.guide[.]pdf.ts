import { buildHygieneGuide, GUIDE_FILE_BASENAME } from '#core/features/hygiene/guide'
import type { RouteHandle } from '#core/lib/route-handle'
import { parseCheckedIds } from '#web/features/hygiene/hygiene.server'
import { createApiHandler } from '#web/lib/api-handler.server'
import { createDownloadResponse } from '#web/lib/download.server'

export const handle: RouteHandle = { cache: 'none' }

export const loader = createApiHandler(async ({ request, context: { site } }) => {
  const checked = parseCheckedIds(request, site.content)
  const isPersonalized = checked.length > 0
  const guide = buildHygieneGuide(site, isPersonalized ? { checked } : {})
  const { bytes } = await site.pdfRenderer.renderPdf(guide, { signal: site.signal, isPersonalized })
  return createDownloadResponse(GUIDE_FILE_BASENAME, 'pdf', bytes)
})
