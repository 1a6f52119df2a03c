import { writeFile } from 'node:fs/promises'
import pLimit from 'p-limit'
import type { Metadata, Sharp } from 'sharp'
import {
  createTooLargeError,
  createUnavailableError,
  createValidationError,
  getErrorMessage,
  LakeError,
} from '#lake/errors'
import { LIMITS } from '#lake/limits'
import type { ImageSize } from './image-variant'

export interface ImageInfo extends ImageSize {
  extension: string
  hasAlpha: boolean
  /** A low-quality image placeholder, as a data URL. */
  lqip: string
}

const EXTENSIONS_BY_FORMAT: Partial<Record<string, string>> = {
  jpeg: 'jpg',
  png: 'png',
  webp: 'webp',
  gif: 'gif',
  heif: 'avif',
  // Every TIFF is re-encoded. Storing it as PNG avoids re-encoding it on a later upload.
  tiff: 'png',
  svg: 'svg',
}

/** Used only by uploads, so that variant requests cannot delay them. */
const uploadQueue = pLimit(LIMITS.concurrentImages)

export type ImageOpener = (file: string, options?: { animated?: boolean; limitInputPixels?: false }) => Sharp

/** Loads sharp on first use. */
export async function loadImageOpener(): Promise<ImageOpener> {
  const { default: sharp } = await import('sharp')
  sharp.cache(false)
  const defaults = { autoOrient: true, failOn: 'error', limitInputPixels: LIMITS.imagePixels } as const
  return (file, options) => sharp(file, { ...defaults, ...options }).timeout({ seconds: LIMITS.imageSeconds })
}

/** Limits concurrency, so that sharp does not occupy the whole thread pool. */
async function withSharp<Result>(callback: (openImage: ImageOpener) => Promise<Result>): Promise<Result> {
  if (uploadQueue.pendingCount >= LIMITS.queuedImages)
    throw createUnavailableError('Too many images are being processed')
  return uploadQueue(async () => callback(await loadImageOpener()))
}

/** A TIFF stores such metadata in its own tags, which sharp does not report. */
function hasPrivateData({ exif, xmp, iptc, comments, format }: Metadata): boolean {
  return Boolean(exif ?? xmp ?? iptc ?? comments) || format === 'tiff'
}

async function inspectImage(
  openImage: ImageOpener,
  file: string,
): Promise<{ info: ImageInfo; cleaned?: Buffer }> {
  const metadata = await openImage(file, { limitInputPixels: false }).metadata()
  const { format, autoOrient, hasAlpha, pages = 1 } = metadata
  const extension = EXTENSIONS_BY_FORMAT[format]
  if (!extension) throw new Error(`the ${format} format is not supported`)
  if (autoOrient.width * autoOrient.height > LIMITS.imagePixels) {
    throw createTooLargeError(`An image may have ${LIMITS.imagePixels / 1e6} megapixels at most`)
  }
  // Decodes the whole image, which also detects corruption.
  const preview = await openImage(file).resize(20, 20, { fit: 'inside' }).webp({ quality: 50 }).toBuffer()
  const info = {
    ...autoOrient,
    extension,
    hasAlpha,
    lqip: `data:image/webp;base64,${preview.toString('base64')}`,
  }
  if (!hasPrivateData(metadata)) return { info }
  const image = openImage(file, { animated: pages > 1 && format !== 'tiff' }).keepIccProfile()
  const encoder =
    extension === 'png' ? image.png() : image.toFormat(format === 'heif' ? 'avif' : format, { quality: 92 })
  return { info, cleaned: await encoder.toBuffer() }
}

/**
 * Validates an uploaded image. If it has EXIF or similar metadata, rewrites `file` auto-oriented and without that
 * metadata.
 */
export function prepareImage(file: string): Promise<ImageInfo & { cleaned?: Buffer }> {
  return withSharp(async (openImage) => {
    const { info, cleaned } = await inspectImage(openImage, file).catch((error: unknown) => {
      throw error instanceof LakeError
        ? error
        : createValidationError(`The image cannot be read: ${getErrorMessage(error)}`)
    })
    if (cleaned) await writeFile(file, cleaned, { flush: true })
    return { ...info, cleaned }
  })
}
