import { mkdirSync } from 'node:fs'
import { createTemporaryPath } from '#core/testing/catalog'
import { openCms } from '#server/cms/index'
import { openUncheckedDatabase } from '#server/data-directory'
import { parseSettings } from '#server/settings'

export function createSettings(variables = {}) {
  const DATA_DIR = createTemporaryPath('data')
  mkdirSync(DATA_DIR)
  return parseSettings({ DATA_DIR, ...variables })
}

/** Takes no lock on DATA_DIR, so that the same process can restore into it. */
export async function withSite(settings, callback) {
  const db = await openUncheckedDatabase(settings)
  const cms = await openCms(settings, db)
  try {
    return await callback({ db, client: cms.client })
  } finally {
    await cms.close()
    await db.destroy()
  }
}
