import type { SanityClient } from '@sanity/client'
import * as z from 'zod'
import type { Staff } from '#core/auth/accounts'
import type { Database } from '#core/db/database'
import { AppError, parseInput } from '#core/lib/errors'
import type { SiteContext } from '#core/site-context'
import { getDocumentPermission, TYPE_NAMES, type TypeName } from '#schemas/index'
import type { Role } from '#schemas/roles'
import { createShareLink, revokeShareLink } from './share-links'

const storedTypeSchema = z.object({ document: z.enum(TYPE_NAMES, 'Write something in it first.') })

/** Returns the type of `documentId`. Throws unless `role` may edit that type, which is the permission to share it. */
async function requireShareableType(cms: SanityClient, role: Role, documentId: string): Promise<TypeName> {
  const storedType = await cms.fetch<unknown>(
    '*[_id == $id][0]._type',
    { id: documentId },
    { perspective: 'drafts' },
  )
  const { document: type } = parseInput(storedTypeSchema, { document: storedType })
  if (getDocumentPermission(role, type) === 'none')
    throw new AppError(403, 'forbidden', `The ${role} role may not share this.`)
  return type
}

/** Returns a new share link. An API token has no account to own the link, so it is rejected. */
export async function shareDraft(
  site: SiteContext,
  cms: SanityClient,
  { id, role, email }: Staff,
  documentId: string,
): Promise<string> {
  if (!email) throw new AppError(403, 'forbidden', 'Sign in to share a draft.')
  return createShareLink(site, id, await requireShareableType(cms, role, documentId), documentId)
}

/** Any role that may share the draft may revoke a link, whoever created it. */
export async function unshareDraft(
  db: Database,
  cms: SanityClient,
  role: Role,
  documentId: string,
  linkId: string,
): Promise<void> {
  await requireShareableType(cms, role, documentId)
  await revokeShareLink(db, documentId, linkId)
}
