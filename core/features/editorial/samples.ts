import type { SanityClient } from '@sanity/client'
import * as z from 'zod'
import { sourceDocumentSchema } from '#core/catalog/entry'
import { isSample } from '#core/catalog/samples'
import { documentTypes, TYPE_NAMES } from '#schemas/index'

export interface Sample {
  id: string
  rev: string
  kind: string
  title: string
  /** True if a non-sample document references it, so it cannot be deleted. */
  inUse: boolean
}

const RAW_PERSPECTIVE = { perspective: 'raw' } as const

/** Returns the unedited sample documents. One that has a draft counts as edited. */
export async function listSamples(client: SanityClient): Promise<Sample[]> {
  const response = await client.fetch<unknown>(
    '*[_type in $types && sample > ""]',
    { types: TYPE_NAMES },
    RAW_PERSPECTIVE,
  )
  const markedDocuments = z.array(sourceDocumentSchema).parse(response)
  const hasDraft = (id: string): boolean => markedDocuments.some(({ _id }) => _id === `drafts.${id}`)
  const samples = markedDocuments.filter((document) => isSample(document) && !hasDraft(document._id))
  const ids = samples.map(({ _id }) => _id)
  const usedIds = await client.fetch<string[]>(
    '*[_id in $ids && defined(*[references(^._id) && !(_id in $ids)][0]._id)]._id',
    { ids },
    RAW_PERSPECTIVE,
  )
  return samples.map(({ _id: id, _rev: rev, _type, title, name }) => ({
    id,
    rev,
    inUse: usedIds.includes(id),
    kind: documentTypes[_type].definition.title ?? _type,
    title: String(name ?? title),
  }))
}

/** Returns the number of deleted samples. If one is edited concurrently, the transaction fails and none is deleted. */
export async function removeSamples(client: SanityClient): Promise<number> {
  const removable = (await listSamples(client)).filter(({ inUse }) => !inUse)
  const transaction = client.transaction()
  for (const { id, rev } of removable)
    transaction.patch(id, { ifRevisionID: rev, unset: ['sample'] }).delete(id)
  if (removable.length > 0) await transaction.commit()
  return removable.length
}
