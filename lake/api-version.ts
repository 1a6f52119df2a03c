/** From this API version, queries default to the published perspective and listeners omit release versions. */
const RELEASES_API_VERSION = '2025-02-19'

export function hasReleaseDefaults(apiVersion: string): boolean {
  return apiVersion === 'X' || (/^\d{4}-/.test(apiVersion) && apiVersion >= RELEASES_API_VERSION)
}
