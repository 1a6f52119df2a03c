import type * as z from 'zod'

/** A rejected request or command, with a message that is safe to show to the user. */
export class AppError extends Error {
  override readonly name = 'AppError'

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    /** The validation error of each input field. */
    readonly fields?: Record<string, string>,
  ) {
    super(message)
  }

  toJSON(): { error: { code: string; message: string; fields?: Record<string, string> } } {
    return { error: { code: this.code, message: this.message, fields: this.fields } }
  }
}

/** The host and the Remix app are separate bundles, so `instanceof` would miss the other's AppError. */
export function isAppError(error: unknown): error is AppError {
  return error instanceof Error && error.name === 'AppError'
}

function groupMessagesByField(error: z.ZodError): Record<string, string> {
  // Reversed, so that each field keeps its first message.
  const entries = error.issues.map(({ path, message }) => [path.join('.') || 'input', message] as const)
  return { ...Object.fromEntries(entries), ...Object.fromEntries(entries.reverse()) }
}

export function formatValidationError(error: z.ZodError): string {
  return Object.entries(groupMessagesByField(error))
    .slice(0, 10)
    .map(([name, message]) => `${name}: ${message}`)
    .join('; ')
}

/** Parses untrusted `input`, or throws a 400 AppError that names each invalid field. */
export function parseInput<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  throw new AppError(
    400,
    'invalid_input',
    formatValidationError(parsed.error),
    groupMessagesByField(parsed.error),
  )
}
