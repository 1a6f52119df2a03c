import type { ImageView } from '#core/catalog/assets'
import { formatPageQuery, IMAGE_WIDTHS, type ImageWidth } from '#core/catalog/image-sizes'

export function buildImageSources({ url, width }: ImageView): { src: string; srcSet: string } {
  const widths = [
    ...IMAGE_WIDTHS.filter((targetWidth) => targetWidth < width),
    ...IMAGE_WIDTHS.filter((targetWidth) => targetWidth >= width).slice(0, 1),
  ]
  const buildUrl = (targetWidth: ImageWidth): string => `${url}&${formatPageQuery(targetWidth)}`
  return {
    src: buildUrl(900),
    srcSet: widths
      .map((targetWidth) => `${buildUrl(targetWidth)} ${Math.min(targetWidth, width)}w`)
      .join(', '),
  }
}
