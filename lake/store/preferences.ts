import * as z from 'zod'
import { createTooLargeError, parseInput } from '#lake/errors'
import { parseJson } from '#lake/json'
import { LIMITS } from '#lake/limits'
import type { Store } from './store'

const preferencesSchema = z.array(
  z.object({ key: z.string().min(1).max(512), value: z.unknown().default(null) }),
)

export function readPreferences(store: Store, { userId, keys }: { userId: string; keys: string[] }): string {
  const entries = keys.map((key) => {
    const json = store.getValue<string>(
      'SELECT value FROM preferences WHERE user_id = ? AND key = ?',
      userId,
      key,
    )
    return { key, value: JSON.parse(json ?? 'null') as unknown }
  })
  return JSON.stringify(entries)
}

export function writePreferences(
  store: Store,
  { userId, body }: { userId: string; body: Uint8Array },
): string {
  const entries = parseInput(preferencesSchema, parseJson(body, 'The request body'))
  store.write(() => {
    for (const { key, value } of entries) {
      store.run('REPLACE INTO preferences VALUES (?, ?, ?)', userId, key, JSON.stringify(value))
    }
    const count = store.getValue<number>('SELECT count(*) FROM preferences WHERE user_id = ?', userId) ?? 0
    if (count > LIMITS.preferencesPerUser) {
      throw createTooLargeError(`A user may keep ${LIMITS.preferencesPerUser} preferences at most`)
    }
  })
  return JSON.stringify(entries)
}
