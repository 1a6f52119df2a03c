import { createHash } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { brotliCompress, brotliDecompress, constants, gunzip, gzip } from 'node:zlib'

type Encoding = 'br' | 'gzip' | 'identity'
type Codec = (body: Buffer) => Buffer | Promise<Buffer>

interface EncodedResponse {
  encoding: Encoding
  headers: string[]
  body: Buffer
}

/** A window no larger than a page is faster to initialize. */
const FAST_BROTLI_OPTIONS = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 4, [constants.BROTLI_PARAM_LGWIN]: 18 },
}
/** These run off the main thread. */
const CODECS: Record<Encoding, { encode: Codec; decode: Codec }> = {
  br: {
    encode: (body) => promisify(brotliCompress)(body, FAST_BROTLI_OPTIONS),
    decode: promisify(brotliDecompress),
  },
  gzip: { encode: promisify(gzip), decode: promisify(gunzip) },
  identity: { encode: (body) => body, decode: (body) => body },
}
const ACCEPTS_BROTLI_PATTERN = /\bbr\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/
const ACCEPTS_GZIP_PATTERN = /\bgzip\b(?!\s*;\s*q=0(?![.\d]*[1-9]))/
const COMPRESSIBLE_TYPE_PATTERN = /text|json|xml/
const HEADER_BYTES = 1_500

/** A complete response that can be sent many times. It stores only the encodings that clients have requested. */
export class CachedPage {
  /** Called when `size` has changed. */
  onResize?: () => void
  private readonly etag: string
  private readonly headers: string[]
  private readonly isCompressible: boolean
  private readonly variants: Partial<Record<Encoding, EncodedResponse>> = {}
  private readonly pendingVariants: Partial<Record<Encoding, Promise<EncodedResponse>>> = {}
  /** The variant from which further encodings are derived. */
  private source: EncodedResponse

  constructor(
    readonly status: number,
    headers: Record<string, string>,
    body: Buffer,
    readonly ttlMs: number,
  ) {
    this.etag = `W/"${createHash('sha1').update(body).digest('base64url')}"`
    this.headers = Object.entries({ ...headers, etag: this.etag, vary: 'Accept-Encoding' }).flat()
    this.isCompressible = body.length > 512 && COMPRESSIBLE_TYPE_PATTERN.test(headers['content-type'] ?? '')
    this.source = this.buildVariant('identity', body)
  }

  /** Memory used, in bytes. */
  get size(): number {
    const retainedVariants = new Set([this.source, ...Object.values(this.variants)])
    return [...retainedVariants].reduce((sum, { body }) => sum + body.buffer.byteLength + HEADER_BYTES, 0)
  }

  send({ headers: requestHeaders }: IncomingMessage, response: ServerResponse): void {
    if (this.status === 200 && requestHeaders['if-none-match']?.includes(this.etag)) {
      response.writeHead(304, this.headers).end()
      return
    }
    const acceptEncoding = (this.isCompressible && requestHeaders['accept-encoding']) || ''
    const encoding = ACCEPTS_BROTLI_PATTERN.test(acceptEncoding)
      ? 'br'
      : ACCEPTS_GZIP_PATTERN.test(acceptEncoding)
        ? 'gzip'
        : 'identity'
    const sendVariant = ({ headers, body }: EncodedResponse): void =>
      void response.writeHead(this.status, headers).end(body)
    const cachedVariant = this.variants[encoding]
    if (cachedVariant) sendVariant(cachedVariant)
    else
      (this.pendingVariants[encoding] ??= this.encodeVariant(encoding))
        .then(sendVariant)
        .catch(() => response.destroy())
  }

  private async encodeVariant(encoding: Encoding): Promise<EncodedResponse> {
    const decodedBody = await CODECS[this.source.encoding].decode(this.source.body)
    const variant = this.buildVariant(encoding, await CODECS[encoding].encode(decodedBody))
    this.source = this.variants[encoding] = variant
    this.onResize?.()
    return variant
  }

  private buildVariant(encoding: Encoding, body: Buffer): EncodedResponse {
    const encodingHeaders = encoding === 'identity' ? [] : ['content-encoding', encoding]
    return {
      encoding,
      headers: [...this.headers, ...encodingHeaders, 'content-length', String(body.length)],
      body,
    }
  }
}
