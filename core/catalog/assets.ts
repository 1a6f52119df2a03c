import { createImageUrlBuilder } from '@sanity/image-url'
import type { Image } from '#schemas/objects/image'
import { formatPortableQuery, type ImageWidth } from './image-sizes'

/** Where uploads are served: the lake's path on this site, or Sanity's CDN. */
export interface AssetHost {
  baseUrl: string
  projectId: string
  dataset: string
  /** Returns the query parameter that grants access to an asset which may not be public. */
  getAccessQuery?(assetId: string, rect?: string): string
}

/** An image cropped to its aspect ratio. Append `&w=…` to `url` to set a width. */
export interface ImageView {
  url: string
  width: number
  height: number
  alt: string
  caption?: string
}

export const WIDE_ASPECT_RATIO = 16 / 9
export const SQUARE_ASPECT_RATIO = 1

/** Sanity's CDN has no access control, and so is sent no credential. */
export function withAccessParameter(
  host: AssetHost,
  name: string,
  getValue: (assetId: string, rect?: string) => string,
): AssetHost {
  if (host.baseUrl !== '/lake') return host
  return {
    ...host,
    getAccessQuery: (assetId, rect) => `${name}=${encodeURIComponent(getValue(assetId, rect))}`,
  }
}

export function getFullImageRect(assetId: string): string {
  return `0,0,${assetId.split('-')[2]?.replace('x', ',')}`
}

/** Applies the editor's crop and, if `ratio` (width / height) is set, crops to it around the hotspot. */
export function getImageRect(image: Image, ratio?: number): string {
  // The project and dataset do not affect the rect.
  const source = createImageUrlBuilder({ projectId: 'any', dataset: 'any' }).image(image)
  const sizedSource = ratio ? source.size(Math.round(ratio * 900), 900) : source
  return new URL(sizedSource.url()).searchParams.get('rect') ?? getFullImageRect(image.asset._ref)
}

export function toImageView(host: AssetHost, image: Image, ratio?: number): ImageView {
  const assetId = image.asset._ref
  const rect = getImageRect(image, ratio)
  const [, , width = 1, height = 1] = rect.split(',').map(Number)
  const crop = rect === getFullImageRect(assetId) ? undefined : rect
  const query = [crop && `rect=${crop}`, host.getAccessQuery?.(assetId, crop), 'fit=max'].filter(Boolean)
  const url = `${createImageUrlBuilder(host).image(assetId).url()}?${query.join('&')}`
  return { url, width, height, alt: image.alt ?? '', caption: image.caption }
}

/** Returns an absolute URL in a format that every client supports, for feeds, share tags and the API. */
export function getPortableImageUrl(siteUrl: string, { url }: ImageView, width: ImageWidth = 1200): string {
  return new URL(`${url}&${formatPortableQuery(width)}`, siteUrl).href
}

/** `name` is the parsed value of a file field. */
export function getFileUrl(host: AssetHost, name: string): string {
  const query = host.getAccessQuery?.(`file-${name.replace('.', '-')}`)
  return `${host.baseUrl}/files/${host.projectId}/${host.dataset}/${name}${query ? `?${query}` : ''}`
}
