import { randomUUID } from 'node:crypto'
import { createCascadeConstraint, setNotNull, setPrimaryKey, setUnique } from '#core/db/columns'
import type { Database } from '#core/db/database'
import type { Migration } from '#core/db/migrate'
import { computeSha256, generateSecret } from '#core/lib/secrets'
import { DAY, getIsoTimeAfter } from '#core/lib/time'
import type { SiteContext } from '#core/site-context'
import { findDocumentPath } from '#schemas/document-paths'
import type { TypeName } from '#schemas/index'
import { SHARE_LINK_PARAMETER } from './parameters'

const SHARE_LINK_TTL_MS = 14 * DAY

declare module '#core/db/tables' {
  /** A link is deleted with the account that created it. */
  interface Tables {
    shareLinks: { id: string; secretHash: string; documentId: string; staffId: string; expiresAt: string }
  }
}

export const createShareLinkTables: Migration = (db) =>
  db.schema
    .createTable('shareLinks')
    .addColumn('id', 'text', setPrimaryKey)
    .addColumn('secretHash', 'text', setUnique)
    .addColumn('documentId', 'text', setNotNull)
    .addColumn('staffId', 'text', createCascadeConstraint('staff.id'))
    .addColumn('expiresAt', 'text', setNotNull)
    .execute()

export interface ShareLink {
  id: string
  madeBy: string
  expiresAt: string
}

/** Returns the URL, which cannot be retrieved again. It uses `documentId`, so a new slug does not break it. */
export async function createShareLink(
  { db, url }: SiteContext,
  staffId: string,
  type: TypeName,
  documentId: string,
): Promise<string> {
  const secret = generateSecret()
  await db.deleteFrom('shareLinks').where('expiresAt', '<', new Date().toISOString()).execute()
  await db
    .insertInto('shareLinks')
    .values({
      id: randomUUID(),
      secretHash: computeSha256(secret),
      documentId,
      staffId,
      expiresAt: getIsoTimeAfter(SHARE_LINK_TTL_MS),
    })
    .execute()
  const link = new URL(findDocumentPath(type, documentId) ?? '/', url)
  link.searchParams.set(SHARE_LINK_PARAMETER, secret)
  return link.href
}

export function listShareLinks(db: Database, documentId: string): Promise<ShareLink[]> {
  return db
    .selectFrom('shareLinks')
    .innerJoin('staff', 'staff.id', 'staffId')
    .select(['shareLinks.id', 'name as madeBy', 'expiresAt'])
    .where('documentId', '=', documentId)
    .where('expiresAt', '>', new Date().toISOString())
    .orderBy('expiresAt')
    .execute()
}

export async function revokeShareLink(db: Database, documentId: string, id: string): Promise<void> {
  await db.deleteFrom('shareLinks').where('documentId', '=', documentId).where('id', '=', id).execute()
}

export async function findSharedDocumentId(db: Database, secret: string): Promise<string | undefined> {
  const link = await db
    .selectFrom('shareLinks')
    .select('documentId')
    .where('secretHash', '=', computeSha256(secret))
    .where('expiresAt', '>', new Date().toISOString())
    .executeTakeFirst()
  return link?.documentId
}
