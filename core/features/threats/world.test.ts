import sharp from 'sharp'
import { expect, test } from 'vitest'
import { findCountryPoint, renderWorldSvg } from './world'

async function isDrawnAt(code, [left, top]) {
  const svg = renderWorldSvg().replace(/<path id="land"[^>]*>/, `<use href="#${code}"/>`)
  const pixel = sharp(Buffer.from(svg)).extract({ left, top, width: 1, height: 1 })
  return (await pixel.raw().toBuffer())[3] > 0
}

test.each(['BR', 'DE', 'AU', 'US'])(
  "the outline of %s contains its own point, and not Egypt's",
  async (code) => {
    expect(await isDrawnAt(code, findCountryPoint(code))).toBe(true)
    expect(await isDrawnAt(code, findCountryPoint('EG'))).toBe(false)
  },
)
