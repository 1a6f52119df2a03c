import type { Database } from '#core/db/database'
import type { LakeOptions } from '#lake/index'
import { recordLake } from '#server/backup/data-loss'
import type { Settings } from '#server/settings'
import type { Cms } from './cms'
import { openEmbeddedCms } from './embedded'
import { openHostedCms } from './hosted'

export type { Cms }

export async function openCms(
  settings: Settings,
  db: Database,
  authorizeAsset?: LakeOptions['authorizeAsset'],
): Promise<Cms> {
  if (settings.SANITY_PROJECT_ID) return openHostedCms(settings)
  const cms = await openEmbeddedCms(settings, db, authorizeAsset)
  await recordLake(db)
  return cms
}
