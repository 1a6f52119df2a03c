import { isDeepStrictEqual } from 'node:util'
import { documentTypes, type TypeName } from '#schemas/index'
import type { SchemaDefinition } from '#schemas/model/field'
import { parseDocument, type Entry, type SourceDocument } from './entry'

/** Returns true if the field's values come from a closed set or are numeric, so that none can contain text. */
function isNonTextField({ type, options }: SchemaDefinition): boolean {
  return ['datetime', 'number', 'boolean'].includes(type) || (type === 'string' && Boolean(options?.list))
}

/**
 * Builds the entry for an invalid edit of a document that the site has. All text comes from `document`, so nothing that
 * the edit removed stays public: an invalid non-text field takes its value from `previous`, and any other invalid
 * field is omitted. Returns undefined if the document cannot be shown that way.
 */
export function repairEntry(
  document: SourceDocument,
  invalidFields: string[],
  previous: Entry<TypeName>,
): Entry<TypeName> | undefined {
  const { fields = [] } = documentTypes[document._type].definition
  const previousValues: Record<string, unknown> = previous
  const replacements = invalidFields.map((name) => {
    const isNonText = fields.some((field) => field.name === name && isNonTextField(field))
    return [name, isNonText ? previousValues[name] : undefined] as const
  })
  const { entry } = parseDocument({ ...document, ...Object.fromEntries(replacements) })
  // A malformed date may have been meant as an embargo, so no new content is shown under the previous date.
  const hasMalformedDate = invalidFields.includes('publishedAt') && Boolean(document.publishedAt)
  if (!entry || !hasMalformedDate) return entry
  const storedForm: unknown = JSON.parse(JSON.stringify({ ...entry, updatedAt: previous.updatedAt }))
  return isDeepStrictEqual(storedForm, previous) ? entry : undefined
}
