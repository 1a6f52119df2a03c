import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import type { Database } from '#core/db/database'
import { AppError, parseInput } from '#core/lib/errors'
import { computeSha256, generateSecret } from '#core/lib/secrets'
import { roleSchema, type Staff } from './accounts'

const newTokenSchema = z.object({
  name: z.string().trim().min(1, 'Give the token a name.').max(100),
  role: roleSchema,
})

/** Returns the token's secret. Only its hash is stored, so it cannot be shown again. */
export async function createApiToken(db: Database, input: unknown): Promise<string> {
  const { name, role } = parseInput(newTokenSchema, input)
  const secret = `cs_${generateSecret()}`
  const id = `t${randomUUID().replaceAll('-', '')}`
  const insertedRow = await db
    .insertInto('apiTokens')
    .values({ id, name, role, secretHash: computeSha256(secret), createdAt: new Date().toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst()
  if (!insertedRow)
    throw new AppError(409, 'token_exists', `There is already a token named "${name}". Revoke it first.`)
  return secret
}

export function listApiTokens(db: Database): Promise<(Staff & { createdAt: string })[]> {
  return db.selectFrom('apiTokens').select(['id', 'name', 'role', 'createdAt']).orderBy('name').execute()
}

export async function revokeApiToken(db: Database, name: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('apiTokens')
    .where('name', '=', name.trim())
    .executeTakeFirst()
  if (!numDeletedRows) throw new AppError(404, 'no_token', `There is no token named "${name}".`)
}

export function findStaffByApiToken(db: Database, secret: string): Promise<Staff | undefined> {
  return db
    .selectFrom('apiTokens')
    .select(['id', 'name', 'role'])
    .where('secretHash', '=', computeSha256(secret))
    .executeTakeFirst()
}
