import { join } from 'node:path'
import { DATASET_NAME, PROJECT_ID } from '#lake/ids'
import type { LakeDocument } from '#lake/types'

export type AssetKind = 'image' | 'file'

const FILE_NAME_PATTERNS = {
  image: /^[\da-f]{40}-\d{1,6}x\d{1,6}\.[a-z]{3,4}$/,
  file: /^[\da-f]{40}\.[a-z\d]{1,10}$/,
}

export function isAssetName(kind: AssetKind, name: string): boolean {
  return FILE_NAME_PATTERNS[kind].test(name)
}

export function buildAssetId(kind: AssetKind, name: string): string {
  return `${kind}-${name.replace('.', '-')}`
}

/** Returns the asset's path relative to both the lake's URL and its assets directory. */
export function buildAssetPath(kind: AssetKind, name: string): string {
  return `${kind}s/${PROJECT_ID}/${DATASET_NAME}/${name}`
}

export function getAssetFilePath(directory: string, path: string): string {
  return join(directory, 'assets', path)
}

/** Returns undefined unless the document is an image or file asset with a valid id. */
export function findAssetPath({ _id, _type }: LakeDocument): string | undefined {
  const kind = _type === 'sanity.imageAsset' ? 'image' : _type === 'sanity.fileAsset' ? 'file' : undefined
  if (!kind || !_id.startsWith(`${kind}-`)) return undefined
  const name = _id.slice(kind.length + 1).replace(/-(?=[^-]*$)/, '.')
  return isAssetName(kind, name) ? buildAssetPath(kind, name) : undefined
}
