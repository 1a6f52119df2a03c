import { Path } from 'groq-js'

function toSegmentPattern(segment: string): string {
  if (segment === '**') return '.*'
  return segment === '*' ? '[^.]+' : segment.replace(/[^\w-]/g, '\\$&')
}

/**
 * The value of `path()`. The groq-js implementation treats a dot as a wildcard, so the published id `drafts-x` would
 * match a grant for `drafts.**`.
 */
export class IdPath extends Path {
  private readonly expression: RegExp

  constructor(readonly text: string) {
    super(text)
    this.expression = new RegExp(`^${text.split('.').map(toSegmentPattern).join('\\.')}$`)
  }

  override matches(id: string): boolean {
    return this.expression.test(id)
  }
}
