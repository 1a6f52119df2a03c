import * as z from 'zod'
import { isDocumentId } from '#lake/ids'
import { querySchema } from '#lake/query/handle-query'

const ID_FORMAT_MESSAGE = 'An id has up to 128 letters, digits, "_" and "-", in parts joined by single dots'

const idSchema = z.string().refine(isDocumentId, ID_FORMAT_MESSAGE)
const pathSchema = z.string().min(1).max(1_000)
const itemsSchema = z.array(z.unknown())

const transactionIdSchema = z.string().regex(/^[\w.-]{1,128}$/, ID_FORMAT_MESSAGE)

const documentSchema = z.looseObject({
  _id: idSchema,
  _type: z.string().regex(/^\w[\w.-]{0,127}$/, 'A type name has up to 128 letters, digits, "_", "-" and "."'),
  _rev: z.string().optional(),
  _createdAt: z.iso.datetime({ offset: true }).optional(),
  _updatedAt: z.string().optional(),
})

/** `create` generates a missing id, or the suffix of an id that ends with a dot. */
const newDocumentSchema = documentSchema.extend({
  _id: z
    .string()
    .prefault('')
    .transform((input) => (input === '' || input.endsWith('.') ? input + crypto.randomUUID() : input))
    .pipe(idSchema),
})

const operationsSchema = z.strictObject({
  ifRevisionID: z.string().optional(),
  set: z.record(pathSchema, z.unknown()).optional(),
  setIfMissing: z.record(pathSchema, z.unknown()).optional(),
  unset: z.array(pathSchema).optional(),
  inc: z.record(pathSchema, z.number()).optional(),
  dec: z.record(pathSchema, z.number()).optional(),
  diffMatchPatch: z.record(pathSchema, z.string()).optional(),
  insert: z
    .union(
      [
        z.strictObject({ before: pathSchema, items: itemsSchema }),
        z.strictObject({ after: pathSchema, items: itemsSchema }),
        z.strictObject({ replace: pathSchema, items: itemsSchema }),
      ],
      'Expected items, and one of before, after and replace',
    )
    .optional(),
})

const selectionShape = {
  id: z.union([idSchema, z.array(idSchema)]).optional(),
  ...querySchema.partial().shape,
}

const purgeSchema = z.boolean().optional()

const mutationSchema = z
  .strictObject({
    create: newDocumentSchema,
    createOrReplace: documentSchema,
    createIfNotExists: documentSchema,
    delete: z.strictObject({ ...selectionShape, purge: purgeSchema }),
    patch: operationsSchema.extend(selectionShape),
  })
  .partial()
  .refine((mutation) => Object.keys(mutation).length === 1, 'A mutation has exactly one operation')

function createActionSchema<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<Shape & { actionType: z.ZodLiteral<`sanity.action.document.${Name}`> }> {
  return z.object({ ...shape, actionType: z.literal(`sanity.action.document.${name}` as const) })
}

const idPairShape = { draftId: idSchema, publishedId: idSchema }

const actionSchema = z.discriminatedUnion(
  'actionType',
  [
    createActionSchema('create', {
      publishedId: idSchema,
      attributes: documentSchema,
      ifExists: z.enum(['fail', 'ignore']).default('fail'),
    }),
    createActionSchema('edit', { ...idPairShape, patch: operationsSchema }),
    createActionSchema('publish', {
      ...idPairShape,
      ifDraftRevisionId: z.string().optional(),
      ifPublishedRevisionId: z.string().optional(),
    }),
    createActionSchema('unpublish', idPairShape),
    createActionSchema('discard', { draftId: idSchema, purge: purgeSchema }),
    createActionSchema('delete', {
      publishedId: idSchema,
      includeDrafts: z.array(idSchema).default([]),
      purge: purgeSchema,
    }),
    createActionSchema('replaceDraft', { publishedId: idSchema, attributes: documentSchema }),
    createActionSchema('version.create', {
      publishedId: idSchema,
      document: documentSchema.optional(),
      baseId: idSchema.optional(),
      versionId: idSchema.optional(),
      ifBaseRevisionId: z.string().optional(),
    }),
    createActionSchema('version.replace', { document: documentSchema }),
    createActionSchema('version.discard', { versionId: idSchema, purge: purgeSchema }),
  ],
  'The lake does not support this action type',
)

export const mutationsSchema = z.object({
  mutations: z.array(mutationSchema),
  transactionId: transactionIdSchema.optional(),
})

export const actionsSchema = z.object({
  actions: z.array(actionSchema).min(1),
  transactionId: transactionIdSchema.optional(),
  dryRun: z.boolean().default(false),
})

export const writeOptionsSchema = z.object({
  transactionId: transactionIdSchema.optional(),
  dryRun: z.stringbool().default(false),
  returnIds: z.stringbool().default(false),
  returnDocuments: z.stringbool().default(false),
  autoGenerateArrayKeys: z.stringbool().default(false),
})

export type Mutation = z.infer<typeof mutationSchema>
export type MutationSelection = Omit<NonNullable<Mutation['delete']>, 'purge'>
export type PatchOperations = z.infer<typeof operationsSchema>
export type DocumentAction = z.infer<typeof actionSchema>
