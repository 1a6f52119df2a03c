import { buildCareerGuide } from '#core/features/careers/career-guide'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'
import { createDownloadResponse } from '#web/lib/download.server'

export const handle: RouteHandle = { cache: 'none' }

export const loader = createApiHandler(async ({ context: { site } }) => {
  const { bytes } = await site.pdfRenderer.renderPdf(buildCareerGuide(site), { signal: site.signal })
  return createDownloadResponse('career guide', 'pdf', bytes)
})
