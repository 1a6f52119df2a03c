import { listTypesWithField, type TypeName } from './index'

export const SCHEDULABLE_TYPES: TypeName[] = listTypesWithField('scheduledFor')

/** By schedulable type, the field that determines when a published document becomes public. */
const DATE_FIELDS = new Map<unknown, 'publishedAt' | 'startsAt'>(
  (['startsAt', 'publishedAt'] as const).flatMap((field) =>
    listTypesWithField(field)
      .filter((type) => SCHEDULABLE_TYPES.includes(type))
      .map((type) => [type, field] as const),
  ),
)

/** Returns undefined for a type that cannot be scheduled. */
export function getDateField(type: unknown): 'publishedAt' | 'startsAt' | undefined {
  return DATE_FIELDS.get(type)
}

/** Returns the date of `published`, or undefined if it is missing or later than `now`. */
export function getLiveDate(
  published: Record<string, unknown> | null | undefined,
  now: Date,
): string | undefined {
  const date = published?.[getDateField(published._type) ?? '']
  return typeof date === 'string' && Date.parse(date) <= now.getTime() ? date : undefined
}
