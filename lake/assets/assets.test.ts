import fc from 'fast-check'
import sharp from 'sharp'
import { beforeAll, describe, expect, test } from 'vitest'
import { buildExpectedError, useLake } from '#lake/testing/test-lake'

const lake = useLake()
const readResponseBytes = async (response) => Buffer.from(await response.arrayBuffer())
const buildSolidImageInput = (width, height, background) => ({
  create: { width, height, background, channels: 3 },
})

/** Returns a 400x200 image: red on the left, blue on the right. */
const createFlagImage = () =>
  sharp(buildSolidImageInput(400, 200, 'red')).composite([
    { input: buildSolidImageInput(200, 200, 'blue'), gravity: 'east' },
  ])

async function inspectImage(url, headers) {
  const image = sharp(await readResponseBytes(await fetch(url, { headers })))
  const { width, height, format, exif } = await image.metadata()
  const [red, green, blue] = await image.raw().toBuffer()
  const corner = green > 200 ? 'white' : red > blue ? 'red' : 'blue'
  return { size: `${width}x${height}`, format, corner, exif }
}

async function readPixel(url, left) {
  const image = sharp(await readResponseBytes(await fetch(url))).extract({
    left,
    top: 0,
    width: 1,
    height: 1,
  })
  return [...(await image.ensureAlpha().raw().toBuffer())]
}

describe('images', () => {
  let asset
  beforeAll(async () => {
    asset = await lake
      .as('writer')
      .assets.upload('image', await createFlagImage().png().toBuffer(), { filename: 'flag.png' })
  })

  test('returns a Sanity asset document for an upload, and deduplicates identical bytes', async () => {
    expect(asset).toMatchObject({
      _id: `image-${asset.sha1hash}-400x200-png`,
      mimeType: 'image/png',
      originalFilename: 'flag.png',
      metadata: { dimensions: { width: 400, aspectRatio: 2 }, lqip: expect.stringMatching(/^data:image/) },
    })
    expect(await lake.client.assets.upload('image', await createFlagImage().png().toBuffer())).toEqual(asset)
  })

  test.each([
    ['', { size: '400x200', format: 'png' }],
    ['w=100', { size: '100x50' }],
    ['h=50&dpr=2', { size: '200x100' }],
    ['w=100&h=100', { size: '100x50' }],
    ['w=800&fit=max', { size: '400x200' }],
    ['w=800&h=800&fit=min', { size: '200x200' }],
    ['w=100&h=100&fit=scale', { size: '100x100', corner: 'red' }],
    ['w=100&h=100&fit=fill', { size: '100x100', corner: 'white' }],
    ['w=50&h=100&fit=crop&crop=right', { size: '50x100', corner: 'blue' }],
    ['w=50&h=100&fit=crop&crop=focalpoint&fp-x=0.7', { corner: 'blue' }],
    ['w=50&h=100&fit=crop&crop=focalpoint&fp-x=0.3', { corner: 'red' }],
    ['rect=250,0,151,50', { size: '150x50', corner: 'blue' }],
    ['w=4000&h=10&fit=scale&dpr=4', { size: '4096x10' }],
    ['w=800&h=800&fit=fillmax', { size: '800x800', corner: 'white' }],
    ['w=50&h=100&fit=crop&crop=entropy', { size: '50x100' }],
    ['or=90', { size: '200x400', corner: 'red' }],
    ['or=180', { size: '400x200', corner: 'blue' }],
    ['or=270&w=100', { size: '100x200', corner: 'blue' }],
    ['or=90&w=100&h=100&fit=fill&bg=00f', { size: '100x100', corner: 'blue' }],
    ['or=90&rect=0,0,100,50', { size: '50x100', corner: 'red' }],
    ['flip=h', { corner: 'blue' }],
    ['flip=v', { corner: 'red' }],
    ['pad=10', { size: '420x220', corner: 'white' }],
    ['pad=10&w=120&bg=00f&fm=jpg', { size: '120x70', corner: 'blue' }],
    ['frame=1', { size: '400x200' }],
    ['w=40&fm=jpg&q=40', { format: 'jpeg' }],
    ['w=40&fm=avif', { format: 'heif' }],
  ])('serves ?%s', async (search, expected) => {
    expect(await inspectImage(`${asset.url}?${search}`)).toMatchObject(expected)
  })

  test.each([
    ['fm=jpg', [255, 255, 255, 255]],
    ['fm=jpg&bg=0000ff', [0, 0, 255, 255]],
    ['bg=f00f', [0, 0, 255, 255]],
    ['bg=800000ff&pad=2', [0, 0, 255, 128]],
    ['w=4', [0, 0, 0, 0]],
  ])('?%s renders a transparent pixel as the RGBA value %j', async (search, expected) => {
    const transparentImage = sharp({ create: { width: 8, height: 8, channels: 4, background: '#0000' } })
    const { url } = await lake.client.assets.upload('image', await transparentImage.png().toBuffer())
    const pixel = await readPixel(`${url}?${search}`, 0)
    expect(pixel).toEqual(expected.map((value) => expect.closeTo(value, -0.7)))
  })

  test('applies invert, sat, blur and sharp', async () => {
    expect(await readPixel(`${asset.url}?invert=true`, 0)).toEqual([0, 255, 255, 255])
    expect(new Set((await readPixel(`${asset.url}?sat=-100`, 0)).slice(0, 3)).size).toBe(1)
    expect((await readPixel(`${asset.url}?blur=50`, 195))[2]).toBeGreaterThan(50)
    expect(await readPixel(`${asset.url}?sharp=100`, 199)).not.toEqual(await readPixel(asset.url, 199))
  })

  test('no combination of parameters outputs a pixel from outside rect', async () => {
    const parameters = fc.record(
      {
        w: fc.integer({ min: 30, max: 300 }),
        h: fc.integer({ min: 30, max: 300 }),
        fit: fc.constantFrom('clip', 'crop', 'fill', 'fillmax', 'max', 'scale', 'min'),
        crop: fc.constantFrom('right', 'bottom', 'focalpoint', 'entropy'),
        or: fc.constantFrom(90, 180, 270),
        flip: fc.constantFrom('h', 'v', 'hv'),
        pad: fc.integer({ min: 0, max: 10 }),
        blur: fc.integer({ min: 0, max: 50 }),
      },
      { requiredKeys: [] },
    )
    const property = fc.asyncProperty(parameters, async (search) => {
      const response = await fetch(
        `${asset.url}?rect=80,0,120,200&fp-x=1&bg=f00&${new URLSearchParams(search)}`,
      )
      const { channels } = await sharp(await readResponseBytes(response)).stats()
      expect(channels[2].max).toBe(0)
    })
    await fc.assert(property, { seed: 1, numRuns: 40 })
  })

  test('rasterizes an SVG that rect crops', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="9"><text x="12">Name</text></svg>'
    const { url } = await lake.client.assets.upload('image', Buffer.from(svg))
    expect(await inspectImage(`${url}?rect=0,0,10,9`)).toMatchObject({ format: 'png', size: '10x9' })
    expect(await inspectImage(`${url}?w=10`)).toMatchObject({ format: 'svg' })
  })

  test('auto=format follows the Accept header and sets Vary', async () => {
    const url = `${asset.url}?w=40&auto=format`
    const acceptHeaders = { accept: 'image/avif,image/webp' }
    expect(await inspectImage(url, acceptHeaders)).toMatchObject({ format: 'heif', size: '40x20' })
    expect(
      await inspectImage(`${asset.url}?w=1001&h=1000&fit=fill&auto=format`, acceptHeaders),
    ).toMatchObject({
      format: 'webp',
    })
    expect(await inspectImage(url, { accept: 'image/webp' })).toMatchObject({ format: 'webp' })
    expect(await inspectImage(url, { accept: 'image/png' })).toMatchObject({ format: 'png' })
    expect(Object.fromEntries((await fetch(url)).headers)).toMatchObject({
      vary: 'Accept',
      'cache-control': expect.stringMatching(/^public.*s-maxage=60$/),
      'content-disposition': 'inline',
    })
  })

  test('applies the EXIF orientation and strips EXIF', async () => {
    const photo = createFlagImage()
      .withExif({ IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
      .withMetadata({ orientation: 8 })
    const { url, metadata } = await lake.client.assets.upload('image', await photo.jpeg().toBuffer())
    expect(metadata.dimensions).toMatchObject({ width: 200, height: 400 })
    expect(await inspectImage(url)).toEqual({
      size: '200x400',
      format: 'jpeg',
      corner: 'blue',
      exif: undefined,
    })
  })

  test('sends an SVG as a sandboxed attachment', async () => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>alert(1)</script></svg>'
    const { headers } = await fetch((await lake.client.assets.upload('image', Buffer.from(svg))).url)
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-disposition': 'attachment',
      'content-security-policy': expect.stringContaining('sandbox'),
      'x-content-type-options': 'nosniff',
    })
  })

  test.each([
    'w=0',
    'w=wide',
    'h=99999',
    'fit=snug',
    'rect=400,0,5,5',
    'fm=bmp',
    'or=45',
    'pad=50&w=100',
    'bg=red',
    'min-w=10',
    'min-h=10',
    'frame=2',
  ])('rejects ?%s and names the parameter', async (search) => {
    const response = await fetch(`${asset.url}?${search}`)
    expect(response.status).toBe(400)
    expect((await response.json()).error.description).toContain(`${search.split('=')[0]}: `)
  })

  test('rejects a corrupt image and one that exceeds the pixel limit', async () => {
    const uploadAsset = (bytes) => lake.client.assets.upload('image', bytes)
    const intactBytes = await createFlagImage().jpeg().toBuffer()
    const oversizedSvg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>')
    await expect(uploadAsset(intactBytes.subarray(0, -300))).rejects.toMatchObject(
      buildExpectedError(400, 'cannot be read'),
    )
    await expect(uploadAsset(Buffer.from('words'))).rejects.toMatchObject(
      buildExpectedError(400, 'cannot be read'),
    )
    await expect(uploadAsset(oversizedSvg)).rejects.toMatchObject(buildExpectedError(413, 'megapixels'))
  })

  test('deleting the asset document removes the image and its variants', async () => {
    await lake.client.delete(asset._id)
    expect((await fetch(`${asset.url}?w=100`)).status).toBe(404)
  })
})

describe('files', () => {
  const uploadAsset = (text, options, role = 'admin') =>
    lake.as(role).assets.upload('file', Buffer.from(text), options)

  test('handles HEAD, range and conditional requests for audio', async () => {
    const { url } = await uploadAsset('0123456789', { contentType: 'audio/mpeg' })
    const { headers } = await fetch(url, { method: 'HEAD' })
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-length': '10',
      'content-type': 'audio/mpeg',
      'content-disposition': 'inline',
      'accept-ranges': 'bytes',
    })
    const partialResponse = await fetch(url, { headers: { range: 'bytes=2-4' } })
    expect([partialResponse.status, await partialResponse.text()]).toEqual([206, '234'])
    expect((await fetch(url, { headers: { range: 'bytes=50-' } })).status).toBe(416)
    const conditionalHeaders = { 'if-none-match': headers.get('etag'), 'cache-control': 'max-age=0' }
    expect((await fetch(url, { headers: conditionalHeaders })).status).toBe(304)
  })

  test('sends other types as attachments, with the requested file name', async () => {
    const { url } = await uploadAsset('<script></script>', { filename: 'page.html' })
    const fetchContentDisposition = async (search) =>
      (await fetch(url + search)).headers.get('content-disposition')
    expect(await fetchContentDisposition('')).toBe('attachment')
    expect(await fetchContentDisposition('?dl=my%0Apage.html')).toBe(
      "attachment; filename*=UTF-8''my%0Apage.html",
    )
  })

  test('requires a grant for the asset document', async () => {
    await expect(uploadAsset('mine', {}, 'writer')).rejects.toMatchObject(
      buildExpectedError(403, 'may not create'),
    )
  })

  test('returns 404 for a path outside the assets directory', async () => {
    expect((await fetch(`${lake.url}/files/local/production/..%2F..%2F..%2F..%2Flake.sqlite`)).status).toBe(
      404,
    )
  })
})
