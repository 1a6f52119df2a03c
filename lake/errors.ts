import type { ZodType } from 'zod'

export interface LakeErrorInfo {
  status: number
  type: string
  description: string
  details?: Record<string, unknown>
}

/** An expected error that is returned to the caller, as opposed to an internal error, which is logged. */
export class LakeError extends Error {
  readonly info: LakeErrorInfo

  constructor(status: number, type: string, description: string, details?: Record<string, unknown>) {
    super(description)
    this.info = { status, type, description, details }
  }

  /** Returns the response body that Sanity's clients expect. */
  toJSON(): object {
    const { type, description, details } = this.info
    return { error: { type, description, ...details } }
  }
}

export const createValidationError = (description: string): LakeError =>
  new LakeError(400, 'validationError', description)
export const createForbiddenError = (description: string): LakeError =>
  new LakeError(403, 'insufficientPermissionsError', description)
export const createNotFoundError = (description: string): LakeError =>
  new LakeError(404, 'notFoundError', description)
export const createTooLargeError = (description: string): LakeError =>
  new LakeError(413, 'tooLargeError', description)
export const createUnavailableError = (description: string): LakeError =>
  new LakeError(503, 'unavailableError', description)

export function createConflictError(
  type: string,
  description: string,
  details: Record<string, unknown> = {},
): LakeError {
  return new LakeError(409, 'mutationError', description, {
    items: [{ error: { type, description, ...details } }],
  })
}

/**
 * Passes an internal error to `onError` and maps it to 503, because the Studio retries a 503 but discards the edit on a
 * 500.
 */
export function toLakeError(error: unknown, onError: (error: unknown) => void): LakeError {
  if (error instanceof LakeError) return error
  onError(error)
  return new LakeError(503, 'internalError', 'The lake could not answer. Try again.')
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function parseInput<Output>(schema: ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  const causes = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
  throw createValidationError(causes.join('; '))
}
