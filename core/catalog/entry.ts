import * as z from 'zod'
import { formatValidationError } from '#core/lib/errors'
import { documentTypes, TYPE_NAMES, type DocumentFields, type TypeName } from '#schemas/index'
import { isSample } from './samples'

/** A published document that has passed its parser. */
export type Entry<Name extends TypeName> = DocumentFields<Name> & {
  id: string
  updatedAt: string
  sample: boolean
}

export const sourceDocumentSchema = z.looseObject({
  _id: z.string(),
  _type: z.enum(TYPE_NAMES),
  _rev: z.string(),
  _createdAt: z.string(),
  _updatedAt: z.string(),
})
export type SourceDocument = z.infer<typeof sourceDocumentSchema>

export type DocumentParseResult =
  | { entry: Entry<TypeName>; problem?: undefined; invalidFields?: undefined }
  | { entry?: undefined; problem: string; invalidFields: string[] }

export function parseDocument(document: SourceDocument): DocumentParseResult {
  const parsed = documentTypes[document._type].parser.safeParse(document)
  if (!parsed.success) {
    const invalidFields = [...new Set(parsed.error.issues.map(({ path }) => String(path[0])))]
    return { problem: formatValidationError(parsed.error), invalidFields }
  }
  return {
    entry: { ...parsed.data, id: document._id, updatedAt: document._updatedAt, sample: isSample(document) },
  }
}
