import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findLargestOverlap, parseRect } from '#core/features/assets/regions'
import { listAssetUses } from './asset-uses'
import { getImageRect } from './assets'

const HASH = 'a'.repeat(40)
const asset = { _ref: `image-${HASH}-200x100-png` }

test('every aspect ratio that a page uses lies within the crop', () => {
  const createFractionArbitrary = (min, max) => fc.integer({ min, max }).map((value) => value / 100)
  const side = createFractionArbitrary(0, 45)
  const images = fc.record({
    asset: fc
      .tuple(fc.integer({ min: 40, max: 5000 }), fc.integer({ min: 40, max: 5000 }))
      .map(([width, height]) => ({ _ref: `image-${HASH}-${width}x${height}-png` })),
    crop: fc.record({ top: side, bottom: side, left: side, right: side }),
    hotspot: fc.record({
      x: createFractionArbitrary(0, 100),
      y: createFractionArbitrary(0, 100),
      width: side,
      height: side,
    }),
  })
  const property = fc.property(images, (image) => {
    for (const { rect } of listAssetUses({ body: [image] }))
      expect(findLargestOverlap(parseRect(rect), [getImageRect(image)])).toEqual(parseRect(rect))
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test.each([{ right: 0.5 }, { top: -1e-17, bottom: 0, left: null, right: 0.5 }])(
  'the crop %j still applies',
  (crop) => {
    expect(listAssetUses({ asset, crop })[0].rect).toBe('0,0,100,100')
  },
)

test.each([
  [`https://example.org/lake/files/local/production/${HASH}.pdf?dl=a.pdf`, `file-${HASH}-pdf`, ''],
  [`/lake/images/local/production/${HASH}-200x100.png`, asset._ref, '0,0,200,100'],
  [
    `/lake/images/local/production/${HASH}-200x100.png/name.png?w=9&rect=1%2C2%2C3%2C4`,
    asset._ref,
    '1,2,3,4',
  ],
])('a link to %s counts as a use of its asset', (href, assetId, rect) => {
  expect(listAssetUses({ markDefs: [{ href }] })).toEqual([{ assetId, rect }])
})
