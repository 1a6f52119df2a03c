import { redirect } from '@remix-run/node'
import { getFileUrl } from '#core/catalog/assets'
import { queryOrUndefined } from '#core/db/optional-query'
import { renderCheatSheetPdf } from '#core/features/resources/cheat-sheets'
import { recordDownload } from '#core/features/resources/downloads'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'
import { createDownloadResponse } from '#web/lib/download.server'
import { requireEntry } from '#web/lib/routing.server'

export const handle: RouteHandle = { cache: 'none' }

export const loader = createApiHandler(async ({ request, params, context: { site } }) => {
  const sheet = await requireEntry(site, 'cheatSheet', params.id)
  if (request.method === 'GET') await queryOrUndefined(site, recordDownload(site.db, sheet.id, site.client))
  if (!sheet.upload)
    return createDownloadResponse(sheet.slug, 'pdf', (await renderCheatSheetPdf(site, sheet)).bytes)
  return redirect(
    `${getFileUrl(site.content.assets, sheet.upload)}?${new URLSearchParams({ dl: `${sheet.slug}.pdf` })}`,
  )
})
