import type { Sharp } from 'sharp'
import type { ImageVariant } from './image-variant'

const WHITE = 'ffffffff'
const TRANSPARENT = '#00000000'

function applyEffects(image: Sharp, { flip, blur, sharp, sat, invert }: ImageVariant['effects']): void {
  if (flip) image.flop(flip.includes('h')).flip(flip.includes('v'))
  if (blur) image.blur(Math.max(0.3, blur / 4))
  if (sharp) image.sharpen({ sigma: 0.5 + sharp / 40 })
  if (sat) image.modulate({ saturation: 1 + sat / 100 })
  if (invert) image.negate({ alpha: false })
}

/** Centres the image on `canvas`, over `background`. */
function applyBackground(image: Sharp, { size, rotation, canvas, background, format }: ImageVariant): void {
  const [width, height] = rotation % 180 ? [size.height, size.width] : [size.width, size.height]
  const [extraWidth, extraHeight] = [Math.max(0, canvas.width - width), Math.max(0, canvas.height - height)]
  const [left, top] = [Math.floor(extraWidth / 2), Math.floor(extraHeight / 2)]
  const margins = { left, top, right: extraWidth - left, bottom: extraHeight - top }
  const color = background ?? WHITE
  if (format !== 'jpg' && !color.endsWith('ff')) {
    const input = { create: { width: 1, height: 1, channels: 4, background: `#${color}` } } as const
    image
      .extend({ ...margins, background: TRANSPARENT })
      .composite([{ input, tile: true, blend: 'dest-over' }])
    return
  }
  const opaqueColor = `#${color.slice(0, 6)}`
  if (background || format === 'jpg') image.flatten({ background: opaqueColor })
  image.extend({ ...margins, background: opaqueColor })
}

function encodeImage(image: Sharp, { format, quality }: ImageVariant): Sharp {
  if (format === 'png') return image.png()
  if (format === 'webp') return image.webp({ quality: quality ?? 75 })
  if (format === 'avif') return image.avif({ quality: quality ?? 55, effort: 3, chromaSubsampling: '4:2:0' })
  return image.jpeg({ quality: quality ?? 75, progressive: true })
}

export function renderVariant(image: Sharp, variant: ImageVariant): Promise<Buffer> {
  const { region, size, cropsByEntropy, rotation } = variant
  // Extraction comes first, so that no later operation can bring in a pixel from outside `region`.
  image
    .extract(region)
    .resize({ ...size, ...(cropsByEntropy ? { fit: 'cover', position: 'entropy' } : { fit: 'fill' }) })
  if (rotation) image.rotate(rotation)
  applyEffects(image, variant.effects)
  applyBackground(image, variant)
  return encodeImage(image, variant).toBuffer()
}
