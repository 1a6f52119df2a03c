import * as z from 'zod'
import { createValidationError, parseInput } from '#lake/errors'
import { LIMITS } from '#lake/limits'
import type { ImageRegion } from '#lake/types'

export interface ImageSize {
  width: number
  height: number
}

type OutputFormat = 'jpg' | 'png' | 'webp' | 'avif'

/** All inputs that determine the bytes of a derived image, so that equivalent requests share one cached file. */
export interface ImageVariant {
  region: ImageRegion
  /** The size that `region` is resized to, before `rotation`. */
  size: ImageSize
  /** Crops `region` to the aspect ratio of `size` by entropy instead of stretching it. */
  cropsByEntropy?: boolean
  rotation: number
  /** The output size. The area that the image does not cover is padding. */
  canvas: ImageSize
  /** RRGGBBAA, for padding and transparent pixels. */
  background?: string
  effects: Pick<ImageParams, 'flip' | 'blur' | 'sharp' | 'sat' | 'invert'>
  format: OutputFormat
  quality?: number
}

const createNumberSchema = (min: number, max: number): z.ZodCoercedNumber =>
  z.coerce.number().min(min).max(max)
const dimensionSchema = createNumberSchema(1, LIMITS.outputDimensionPixels).optional()

const unsupportedParamSchema = z.never('This parameter is not supported. Use w and h').optional()

/** Converts Sanity's RGB, ARGB, RRGGBB or AARRGGBB to RRGGBBAA. */
function normalizeColor(hex: string): string {
  const argb = (hex.length < 6 ? hex.replace(/./g, '$&$&') : hex).toLowerCase().padStart(8, 'f')
  return argb.slice(2) + argb.slice(0, 2)
}

const paramsSchema = z.object({
  w: dimensionSchema,
  h: dimensionSchema,
  'max-w': dimensionSchema,
  'max-h': dimensionSchema,
  'min-w': unsupportedParamSchema,
  'min-h': unsupportedParamSchema,
  dpr: createNumberSchema(0.1, 4).default(1),
  rect: z
    .string()
    .regex(/^\d+,\d+,\d+,\d+$/, 'Expected left,top,width,height in pixels')
    .optional(),
  fit: z.enum(['clip', 'crop', 'fill', 'fillmax', 'max', 'scale', 'min']).default('clip'),
  crop: z
    .string()
    .regex(/^(?:(?:top|bottom|left|right|center|focalpoint|entropy)(?:,|$))+$/, 'Unknown crop')
    .default('center'),
  'fp-x': createNumberSchema(0, 1).default(0.5),
  'fp-y': createNumberSchema(0, 1).default(0.5),
  bg: z
    .string()
    .regex(
      /^(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i,
      'Expected RGB, ARGB, RRGGBB or AARRGGBB in hexadecimal',
    )
    .transform(normalizeColor)
    .optional(),
  pad: createNumberSchema(0, LIMITS.outputDimensionPixels).int().default(0),
  or: z.enum(['0', '90', '180', '270']).default('0').transform(Number),
  flip: z.enum(['h', 'v', 'hv']).optional(),
  blur: createNumberSchema(0, 2_000).optional(),
  sharp: createNumberSchema(0, 100).optional(),
  sat: createNumberSchema(-100, 100).optional(),
  invert: z.stringbool().optional(),
  frame: z.literal('1', 'Only frame 1 is supported').optional(),
  q: createNumberSchema(0, 100).optional(),
  fm: z.enum(['jpg', 'pjpg', 'png', 'webp', 'avif']).optional(),
  auto: z.literal('format').optional(),
})

type ImageParams = z.infer<typeof paramsSchema>

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max)

function scaleSize({ width, height }: ImageSize, factor: number): ImageSize {
  return { width: Math.max(1, Math.round(width * factor)), height: Math.max(1, Math.round(height * factor)) }
}

function parseRegion(image: ImageSize, rect: string | undefined): ImageRegion {
  const [left = 0, top = 0, width = image.width, height = image.height] = rect?.split(',').map(Number) ?? []
  // A crop computed from fractions can exceed the image by one pixel.
  const size = { width: Math.min(width, image.width - left), height: Math.min(height, image.height - top) }
  if (size.width < 1 || size.height < 1) throw createValidationError('rect: It lies outside the image')
  return { left, top, ...size }
}

/** Returns the largest part of `region` with the aspect ratio of `box`, positioned by `params.crop`. */
function cropRegion(region: ImageRegion, box: ImageSize, image: ImageSize, params: ImageParams): ImageRegion {
  const size = scaleSize(box, Math.min(region.width / box.width, region.height / box.height))
  const edges = params.crop.split(',')
  function computeOffset(start: 'left' | 'top', end: string, length: keyof ImageSize, focus: number): number {
    const [minOffset, maxOffset] = [region[start], region[start] + region[length] - size[length]]
    if (edges.includes(start)) return minOffset
    if (edges.includes(end)) return maxOffset
    const centredOffset = edges.includes('focalpoint')
      ? focus * image[length] - size[length] / 2
      : (minOffset + maxOffset) / 2
    return Math.round(clamp(centredOffset, minOffset, maxOffset))
  }
  return {
    left: computeOffset('left', 'right', 'width', params['fp-x']),
    top: computeOffset('top', 'bottom', 'height', params['fp-y']),
    ...size,
  }
}

function transposeSize({ width, height }: ImageSize): ImageSize {
  return { width: height, height: width }
}

/** `box` is the size that `fill` and `fillmax` pad to. */
type Framing = Pick<ImageVariant, 'region' | 'size' | 'cropsByEntropy'> & { box?: ImageSize }

function computeFraming(image: ImageSize, params: ImageParams): Framing {
  const { w, h, fit, dpr } = params
  const region = parseRegion(image, params.rect)
  const canEnlarge = fit !== 'max' && fit !== 'min' && fit !== 'fillmax'
  const factor = w || h ? dpr * Math.min((w ?? Infinity) / region.width, (h ?? Infinity) / region.height) : 1
  const containedSize = scaleSize(region, canEnlarge ? factor : Math.min(factor, 1))
  if (!w || !h || fit === 'clip' || fit === 'max') return { region, size: containedSize }
  const box = scaleSize({ width: w, height: h }, dpr)
  if (fit === 'scale') return { region, size: box }
  if (fit === 'fill' || fit === 'fillmax') return { region, size: containedSize, box }
  const croppedRegion = cropRegion(region, box, image, params)
  const size = canEnlarge || croppedRegion.width > box.width ? box : scaleSize(croppedRegion, 1)
  return params.crop === 'entropy' ? { region, size, cropsByEntropy: true } : { region: croppedRegion, size }
}

/** `w`, `h`, `max-w` and `max-h` describe the output, so they apply after `or` and include `pad`. */
function computeLayout(
  image: ImageSize,
  params: ImageParams,
): Omit<Framing, 'box'> & Pick<ImageVariant, 'canvas'> {
  const isTransposed = params.or % 180 !== 0
  const [w, h] = [params.w, params.h].map((length) => length && length - 2 * params.pad)
  if (Math.min(w ?? 1, h ?? 1) < 1)
    throw createValidationError('pad: It must be less than half of w and of h')
  const { box, size, ...framing } = computeFraming(image, {
    ...params,
    ...(isTransposed ? { w: h, h: w } : { w, h }),
  })
  const innerSize = isTransposed ? transposeSize(box ?? size) : (box ?? size)
  const padding = 2 * params.pad * params.dpr
  const canvas = { width: innerSize.width + padding, height: innerSize.height + padding }
  const maxWidth = params['max-w'] ?? LIMITS.outputDimensionPixels
  const maxHeight = params['max-h'] ?? LIMITS.outputDimensionPixels
  const factor = Math.min(1, maxWidth / canvas.width, maxHeight / canvas.height)
  return { ...framing, size: scaleSize(size, factor), canvas: scaleSize(canvas, factor) }
}

/**
 * AVIF is a third smaller than WebP but takes four times as long to encode, so auto=format uses it only for phone-sized
 * images.
 */
const MAX_AUTO_AVIF_PIXEL_COUNT = 1_000_000
/** The quality scales differ: AVIF at 47 looks like WebP at 60. */
const AVIF_TO_WEBP_QUALITY_RATIO = 0.78

function selectEncoding(
  extension: string,
  { width, height }: ImageSize,
  { fm, auto, q }: ImageParams,
  accept: string,
): Pick<ImageVariant, 'format' | 'quality'> {
  const buildEncoding = (format: OutputFormat, scale = 1): Pick<ImageVariant, 'format' | 'quality'> => ({
    format,
    quality: q === undefined ? undefined : Math.max(1, Math.round(q * scale)),
  })
  if (fm) return buildEncoding(fm === 'pjpg' ? 'jpg' : fm)
  if (auto && accept.includes('image/avif') && width * height <= MAX_AUTO_AVIF_PIXEL_COUNT)
    return buildEncoding('avif', AVIF_TO_WEBP_QUALITY_RATIO)
  if (auto && accept.includes('image/webp')) return buildEncoding('webp')
  return buildEncoding(
    extension === 'jpg' || extension === 'webp' || extension === 'avif' ? extension : 'png',
  )
}

export interface ImagePlan {
  /** The output contains no pixel from outside this region. */
  region: ImageRegion
  /** Undefined when the original file is served. */
  variant?: ImageVariant
}

/** Resolves Sanity's image parameters in `search` for the asset `name`. */
export function planImage(name: string, search: Record<string, string>, accept: string): ImagePlan {
  const params = parseInput(paramsSchema, search)
  const [, width, height, extension = ''] = /-(\d+)x(\d+)\.(\w+)$/.exec(name) ?? []
  const image = { width: Number(width), height: Number(height) }
  const region = parseRegion(image, params.rect)
  const { flip, blur, sharp, sat, invert, or: rotation, bg: background } = params
  const effects = { flip, blur, sharp, sat, invert }

  const hasTransformParams = Object.keys(search).some((key) => Object.hasOwn(paramsSchema.shape, key))
  const isCropped = region.width < image.width || region.height < image.height
  // An SVG needs no resizing. Any other transform rasterizes it: its source would reveal what `rect` excludes.
  const rasterTriggers = [isCropped, params.fm, params.pad, rotation, background, ...Object.values(effects)]
  if (!hasTransformParams || (extension === 'svg' && !rasterTriggers.some(Boolean))) return { region }

  const layout = computeLayout(image, params)
  const output = selectEncoding(extension, layout.canvas, params, accept)
  return { region, variant: { ...layout, rotation, background, effects, ...output } }
}
