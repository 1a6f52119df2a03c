import { createTooLargeError } from '#lake/errors'
import { LIMITS, MIB } from '#lake/limits'

/**
 * Builds a JSON response body. Rows serialized as they are produced are freed in the young generation, which reduces GC
 * cost.
 */
export class ResultWriter {
  private readonly parts: Buffer[] = []
  private remainingBytes: number = LIMITS.resultBytes

  writeText(json: string): void {
    this.parts.push(Buffer.from(json))
  }

  writeValue(value: unknown, prefix = ''): void {
    this.consumeSizeBudget(value)
    this.writeText(prefix + JSON.stringify(value ?? null))
  }

  /** Allocates outside Buffer's shared pool, so that the result can be transferred to another thread. */
  toBuffer(): Buffer<ArrayBuffer> {
    const buffer = Buffer.allocUnsafeSlow(this.parts.reduce((sum, { length }) => sum + length, 0))
    this.parts.reduce((offset, part) => offset + part.copy(buffer, offset), 0)
    return buffer
  }

  /** A small query can repeat one value until the result exhausts memory, so the size is checked before serializing. */
  private readonly consumeSizeBudget = (value: unknown): void => {
    this.remainingBytes -= typeof value === 'string' ? value.length + 3 : 4
    if (this.remainingBytes < 0)
      throw createTooLargeError(`The result is larger than ${LIMITS.resultBytes / MIB} MiB. Work in pages.`)
    if (typeof value === 'object' && value !== null) Object.values(value).forEach(this.consumeSizeBudget)
  }
}
