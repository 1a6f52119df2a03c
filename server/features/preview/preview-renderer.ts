import type { IncomingHttpHeaders } from 'node:http'
import { withAccessParameter } from '#core/catalog/assets'
import type { Content } from '#core/catalog/content'
import { createDraftCatalog } from '#core/features/preview/draft-catalog'
import {
  addPreviewParameters,
  AS_OF_PARAMETER,
  PERSPECTIVE_PARAMETER,
  SHARE_LINK_PARAMETER,
  type PreviewMode,
} from '#core/features/preview/parameters'
import { findSharedDocumentId } from '#core/features/preview/share-links'
import { MINUTE } from '#core/lib/time'
import { identifyStaff } from '#server/http/identify'
import { logError } from '#server/log'
import type { Runtime } from '#server/runtime'
import { openDraftCatalog, type DraftCatalog } from './draft-catalog'

const IDLE_TIMEOUT_MS = 30 * MINUTE
/** Remix uses the second for a client-side navigation. */
const REDIRECT_HEADERS = ['location', 'x-remix-redirect']

export interface Preview {
  mode: PreviewMode
  content: Content
}

type RenderPage = (preview?: Preview) => Promise<Response>

export function isPreviewUrl(url: string): boolean {
  return url.includes(`${PERSPECTIVE_PARAMETER}=`) || url.includes(`${SHARE_LINK_PARAMETER}=`)
}

/** Renders the site's pages with draft content. The draft catalog exists only while staff are previewing. */
export class PreviewRenderer {
  private drafts: Promise<DraftCatalog> | undefined
  private idleTimer: NodeJS.Timeout | undefined

  constructor(private readonly runtime: Runtime) {}

  async handleRequest(
    query: URLSearchParams,
    headers: IncomingHttpHeaders,
    render: RenderPage,
  ): Promise<Response> {
    const secret = query.get(SHARE_LINK_PARAMETER)
    const response = await (secret === null
      ? this.renderForStaff(query, headers, render)
      : this.renderForGuest(secret, render))
    response.headers.set('cache-control', 'no-store')
    response.headers.set('x-robots-tag', 'noindex')
    for (const name of REDIRECT_HEADERS) {
      const location = response.headers.get(name)
      if (location)
        response.headers.set(name, addPreviewParameters(location, query, this.runtime.settings.SITE_URL))
    }
    return response
  }

  async close(): Promise<void> {
    clearTimeout(this.idleTimer)
    const { drafts } = this
    this.drafts = undefined
    await drafts
      ?.then((draftCatalog) => draftCatalog.close())
      .catch((error: unknown) => logError('preview', error))
  }

  private async renderForStaff(
    query: URLSearchParams,
    headers: IncomingHttpHeaders,
    render: RenderPage,
  ): Promise<Response> {
    if (!(await identifyStaff(this.runtime.db, headers))) return render()
    const { content } = this.runtime.getSiteContext()
    const perspective = query.get(PERSPECTIVE_PARAMETER) ?? ''
    const asOf = new Date(query.get(AS_OF_PARAMETER) ?? '').toJSON() ?? undefined
    return render({
      mode: { kind: 'studio', perspective, asOf },
      content: {
        ...content,
        catalog:
          perspective === 'published'
            ? content.catalog
            : await (await this.ensureDraftCatalog()).getCurrent(),
        now: asOf ? new Date(asOf) : new Date(),
      },
    })
  }

  private async renderForGuest(secret: string, render: RenderPage): Promise<Response> {
    const id = await findSharedDocumentId(this.runtime.db, secret)
    if (!id)
      return new Response('This preview link has expired or been withdrawn. Ask for a new one.\n', {
        status: 404,
      })
    const { content } = this.runtime.getSiteContext()
    const catalog = await createDraftCatalog(this.runtime.cms.client, id, content.now)
    const assets = withAccessParameter(content.assets, SHARE_LINK_PARAMETER, () => secret)
    try {
      return await render({ mode: { kind: 'shared' }, content: { ...content, catalog, assets } })
    } finally {
      catalog.close()
    }
  }

  private ensureDraftCatalog(): Promise<DraftCatalog> {
    clearTimeout(this.idleTimer)
    this.idleTimer = setTimeout(() => void this.close(), IDLE_TIMEOUT_MS).unref()
    return (this.drafts ??= openDraftCatalog(this.runtime).catch((error: unknown) => {
      this.drafts = undefined
      throw error
    }))
  }
}
