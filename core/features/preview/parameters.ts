/** The Presentation tool adds this to each page that it opens. It requests drafts, which require a staff cookie. */
export const PERSPECTIVE_PARAMETER = 'sanity-preview-perspective'
/** With PERSPECTIVE_PARAMETER: the timestamp at which to render the site. */
export const AS_OF_PARAMETER = 'preview-as-of'
/** The secret of a link to one draft. */
export const SHARE_LINK_PARAMETER = 'preview-link'

export type PreviewMode = { kind: 'studio'; perspective: string; asOf?: string } | { kind: 'shared' }

/** Returns a redirect's target with the preview parameters of `query`. Another origin never gets them: one is a secret. */
export function addPreviewParameters(location: string, query: URLSearchParams, siteUrl: string): string {
  const url = new URL(location, siteUrl)
  if (url.origin !== siteUrl) return location
  for (const name of [PERSPECTIVE_PARAMETER, AS_OF_PARAMETER, SHARE_LINK_PARAMETER]) {
    const value = query.get(name)
    if (value !== null) url.searchParams.set(name, value)
  }
  return url.pathname + url.search + url.hash
}
