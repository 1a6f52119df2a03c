import { deriveDocumentId } from '#core/imports/ids'

/** Returns the id, or id prefix, of the episode imported with `guid`. */
export function buildEpisodeId(guid: string): string {
  return deriveDocumentId('podcast', guid)
}

/** Returns the identifier that podcast apps use. A duplicate made in the Studio copies `guid`, but is a new episode. */
export function getEpisodeGuid({ id, guid }: { id: string; guid?: string }): string {
  return guid && id.startsWith(buildEpisodeId(guid)) ? guid : id
}
