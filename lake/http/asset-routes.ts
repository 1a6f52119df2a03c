import { existsSync } from 'node:fs'
import { basename, dirname, extname } from 'node:path'
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response'
import { Hono } from 'hono'
import { lookup } from 'mime-types'
import send from 'send'
import {
  buildAssetId,
  buildAssetPath,
  getAssetFilePath,
  isAssetName,
  type AssetKind,
} from '#lake/assets/asset-names'
import { planImage } from '#lake/assets/image-variant'
import { createNotFoundError, LakeError } from '#lake/errors'
import { isValidExportSignature } from '#lake/export/asset-signatures'
import type { AssetAccess, ImageRegion } from '#lake/types'
import type { LakeContext, LakeEnv, LakeServices } from './context'

/** Uploads share an origin with the staff cookie, so no content type that can run a script is served inline. */
const INLINE_CONTENT_TYPE_PATTERN = /^(?:image\/(?:jpeg|png|gif|webp|avif)$|audio\/)/

/** Access can be revoked, so a shared cache revalidates within a minute. A browser already has the bytes. */
const PUBLIC_CACHE_CONTROL = 'public, max-age=2592000, s-maxage=60'
const PRIVATE_CACHE_CONTROL = 'private, no-cache'

const ASSET_HEADERS = {
  'content-security-policy': "default-src 'none'; img-src 'self'; media-src 'self'; sandbox",
  'cross-origin-resource-policy': 'cross-origin',
  'access-control-allow-origin': '*',
}

function buildContentDisposition(contentType: string, downloadName: string | undefined): string {
  if (downloadName === undefined && INLINE_CONTENT_TYPE_PATTERN.test(contentType)) return 'inline'
  const name = encodeURIComponent(downloadName?.slice(0, 200).replace(/['()*\p{Surrogate}]/gu, '_') ?? '')
  return name ? `attachment; filename*=UTF-8''${name}` : 'attachment'
}

/** `send` handles HEAD, range and conditional requests. */
function sendFile(context: LakeContext, file: string, isPublic: boolean): Promise<Response> {
  const { incoming, outgoing } = context.env
  const contentType = lookup(extname(file)) || 'application/octet-stream'
  const headers = {
    ...ASSET_HEADERS,
    'cache-control': isPublic ? PUBLIC_CACHE_CONTROL : PRIVATE_CACHE_CONTROL,
    'content-type': contentType,
    'content-disposition': buildContentDisposition(contentType, context.req.query('dl')),
  }
  return new Promise((resolve, reject) => {
    outgoing.once('close', () => resolve(RESPONSE_ALREADY_SENT))
    send(incoming, basename(file), { root: dirname(file) })
      .on('headers', () => outgoing.setHeaders(new Map(Object.entries(headers))))
      .on('error', (error: Error & { status: number; headers?: Record<string, string> }) => {
        if (outgoing.headersSent) return outgoing.destroy()
        outgoing.removeHeader('content-disposition')
        outgoing.setHeaders(new Map(Object.entries({ ...error.headers, 'cache-control': 'no-store' })))
        reject(
          error.status < 500
            ? new LakeError(error.status, 'assetError', 'That part of the asset cannot be sent')
            : error,
        )
      })
      .pipe(outgoing)
  })
}

/** A redirect, not a cropped body, so that one URL never has different bytes for staff and for the public. */
function redirectToRegion(context: LakeContext, { left, top, width, height }: ImageRegion): Response {
  const search = new URLSearchParams({ ...context.req.query(), rect: [left, top, width, height].join() })
  return context.redirect(`?${search}`)
}

/** Serves assets. The optional last path segment is a display name and is ignored. */
export function createAssetRoutes({ options, variants, exportKey }: LakeServices): Hono<LakeEnv> {
  const routes = new Hono<LakeEnv>()

  async function canReadAll({ env }: LakeContext): Promise<boolean> {
    // Public assets are still served if `identify` rejects.
    const caller = await options.identify(env.incoming.headers).catch(options.onError)
    return caller?.grants.some(({ permissions }) => permissions.includes('read')) ?? false
  }

  async function serveAsset(context: LakeContext, kind: AssetKind): Promise<Response> {
    const name = context.req.param('name') ?? ''
    const search = context.req.query()
    const { signal } = context.req.raw
    // A private asset gets the same responses as a missing one.
    const notFoundError = createNotFoundError('There is no such asset')
    if (!isAssetName(kind, name)) throw notFoundError
    const plan = kind === 'image' ? planImage(name, search, context.req.header('accept') ?? '') : undefined
    const originalFile = getAssetFilePath(options.directory, buildAssetPath(kind, name))
    if (!existsSync(originalFile)) throw notFoundError

    const isStaff =
      isValidExportSignature(buildAssetId(kind, name), exportKey, search.exportSignature) ||
      (await canReadAll(context))
    const access: AssetAccess | undefined = isStaff
      ? { type: 'allow', isPublic: false }
      : await options.authorizeAsset?.({ assetId: buildAssetId(kind, name), region: plan?.region, search })
    if (!access) throw notFoundError
    if (access.type === 'crop') return redirectToRegion(context, access.region)

    if (plan && search.auto) context.env.outgoing.setHeader('vary', 'Accept')
    const requestClass = isStaff ? 'staff' : access.hasPriority ? 'priority' : 'standard'
    const file = plan?.variant
      ? await variants.getFile(originalFile, plan.variant, requestClass, signal)
      : originalFile
    return signal.aborted ? RESPONSE_ALREADY_SENT : sendFile(context, file, access.isPublic)
  }

  for (const kind of ['image', 'file'] as const)
    routes.get(`/${buildAssetPath(kind, ':name')}/:label?`, (c) => serveAsset(c, kind))
  return routes
}
