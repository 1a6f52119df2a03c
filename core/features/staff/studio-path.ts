/** Uses only the path and query of `origin`, and only under /studio, to prevent an open redirect. */
export function resolveStudioPath(origin: string | null): string {
  const baseUrl = 'http://site.invalid'
  const { pathname, search } = new URL(origin && URL.canParse(origin, baseUrl) ? origin : '', baseUrl)
  return /^\/studio(\/|$)/.test(pathname) ? pathname + search : '/studio'
}
