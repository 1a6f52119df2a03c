export const PROJECT_ID = 'local'
export const DATASET_NAME = 'production'

const VERSION_PREFIX_PATTERN = /^(?:drafts|versions\.[^.]*)\./

/** Returns `id` without its draft or version prefix. */
export function getPublishedId(id: string): string {
  return id.replace(VERSION_PREFIX_PATTERN, '')
}

export function isDraftId(id: string): boolean {
  return id.startsWith('drafts.')
}

export function isVersionId(id: string): boolean {
  return id.startsWith('versions.')
}

export function isDocumentId(id: string): boolean {
  return /^(?=.{1,128}$)\w[\w-]*(?:\.[\w-]+)*$/.test(id) && !VERSION_PREFIX_PATTERN.test(getPublishedId(id))
}
