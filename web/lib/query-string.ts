import { useLocation } from '@remix-run/react'

export type QueryParameters = Record<string, string | number | undefined>

/** Omits empty `parameters`. Commas are not percent-encoded, because users copy these URLs. */
export function buildUrl(path: string, parameters: QueryParameters): string {
  const nonEmptyEntries = Object.entries(parameters).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  )
  const query = new URLSearchParams(nonEmptyEntries).toString().replaceAll('%2C', ',')
  return query ? `${path}?${query}` : path
}

/** Returns a function that builds the current URL with `changes` applied to its query parameters. */
export function useQueryLink(): (changes: QueryParameters) => string {
  const { pathname, search } = useLocation()
  return (changes) => buildUrl(pathname, { ...Object.fromEntries(new URLSearchParams(search)), ...changes })
}

export function getSearchParams(request: Request): URLSearchParams {
  return new URL(request.url).searchParams
}
