import { createHash } from 'node:crypto'
import { stat, writeFile } from 'node:fs/promises'
import type { IncomingMessage } from 'node:http'
import { extension as getExtensionByMimeType, lookup } from 'mime-types'
import * as z from 'zod'
import { createValidationError, parseInput } from '#lake/errors'
import { LIMITS } from '#lake/limits'
import { readBodyChunks } from '#lake/request-body'
import type { LakeDocument } from '#lake/types'
import { buildAssetId, buildAssetPath, type AssetKind } from './asset-names'
import { prepareImage, type ImageInfo } from './images'
import { withTemporaryFile } from './temporary-files'

interface UploadRequest {
  kind: AssetKind
  request: IncomingMessage
  search: Record<string, string>
  directory: string
}

export interface ReceivedAsset {
  document: LakeDocument & { path: string }
  uploadedFile: string
}

const optionalTextSchema = z.string().max(2_000).optional()

const labelsSchema = z.object({
  filename: optionalTextSchema,
  label: optionalTextSchema,
  title: optionalTextSchema,
  description: optionalTextSchema,
  creditLine: optionalTextSchema,
  sourceId: optionalTextSchema,
  sourceName: optionalTextSchema,
  sourceUrl: optionalTextSchema,
})

const createdAtSchema = z.iso
  .datetime({ offset: true, error: 'X-Created-At must be an ISO date and time' })
  .optional()

/** Writes the request body to `file` and returns its SHA-1, from which Sanity derives an asset's name. */
async function saveBody(request: IncomingMessage, file: string, maxBytes: number): Promise<string> {
  const hash = createHash('sha1')
  async function* readAndHashChunks(): AsyncGenerator<Buffer> {
    for await (const chunk of readBodyChunks(request, maxBytes)) {
      hash.update(chunk)
      yield chunk
    }
  }
  await writeFile(file, readAndHashChunks(), { mode: 0o600, flush: true })
  return hash.digest('hex')
}

function resolveFileExtension(filename = '', contentType = ''): string {
  const extension = /\.([a-z\d]{1,10})$/i.exec(filename)?.[1] ?? getExtensionByMimeType(contentType)
  if (extension === 'mpga') return 'mp3'
  return extension && /^[a-z\d]{1,10}$/i.test(extension) ? extension.toLowerCase() : 'bin'
}

function buildImageMetadata({ width, height, hasAlpha, lqip }: ImageInfo): object {
  const dimensions = { _type: 'sanity.imageDimensions', width, height, aspectRatio: width / height }
  return { _type: 'sanity.imageMetadata', dimensions, hasAlpha, isOpaque: !hasAlpha, lqip }
}

/** Streams an upload to disk and builds its asset document. `register` must move `uploadedFile`, or it is deleted. */
export function receiveUpload<Result>(
  { kind, request, search, directory }: UploadRequest,
  register: (asset: ReceivedAsset) => Promise<Result>,
): Promise<Result> {
  const { filename, sourceId, sourceName, sourceUrl, ...labels } = parseInput(labelsSchema, search)
  // Lets an import preserve `_createdAt`.
  const createdAt = parseInput(createdAtSchema, request.headers['x-created-at'])
  return withTemporaryFile(directory, async (uploadedFile) => {
    const bodyHash = await saveBody(
      request,
      uploadedFile,
      kind === 'image' ? LIMITS.imageBytes : LIMITS.fileBytes,
    )
    const image = kind === 'image' ? await prepareImage(uploadedFile) : undefined
    // Hashes the stored bytes, so that an exported image keeps its id when it is imported.
    const sha1hash = image?.cleaned ? createHash('sha1').update(image.cleaned).digest('hex') : bodyHash
    const { size } = await stat(uploadedFile)
    if (size === 0) throw createValidationError('The upload is empty')
    const extension = image?.extension ?? resolveFileExtension(filename, request.headers['content-type'])
    const name = `${sha1hash}${image ? `-${image.width}x${image.height}` : ''}.${extension}`
    const path = buildAssetPath(kind, name)
    const document = {
      _id: buildAssetId(kind, name),
      _type: `sanity.${kind}Asset`,
      _createdAt: createdAt,
      assetId: sha1hash,
      sha1hash,
      extension,
      mimeType: lookup(extension) || 'application/octet-stream',
      size,
      originalFilename: filename ?? name,
      path,
      ...labels,
      ...(sourceName && { source: { id: sourceId ?? '', name: sourceName, url: sourceUrl ?? '' } }),
      ...(image && { metadata: buildImageMetadata(image) }),
    }
    return register({ document, uploadedFile })
  })
}
