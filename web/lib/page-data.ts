import { useLoaderData, useLocation, useMatches, type ShouldRevalidateFunction } from '@remix-run/react'
import { useCallback, useEffect, useState } from 'react'

/** Loaders return plain JSON values, so serialization does not change their return type. */
export type LoaderData<Loader extends (...args: never[]) => unknown> = Awaited<ReturnType<Loader>>

export function usePageData<Loader extends (...args: never[]) => unknown>(): LoaderData<Loader> {
  return useLoaderData() as LoaderData<Loader>
}

export interface PollingState<Data> {
  data: Data
  /** True if the last request failed; `data` is then the previous value. */
  stale: boolean
  refreshing: boolean
  refresh(): Promise<void>
}

/**
 * Polls `url` every `intervalMs` while the tab is visible, starting from `initialData`. Remix's revalidator would
 * render the error boundary on a network failure.
 */
export function usePolling<Data>(
  url: string,
  initialData: Data,
  intervalMs: number | undefined,
): PollingState<Data> {
  const [latest, setLatest] = useState<{ baseData: Data; data: Data }>()
  const [stale, setStale] = useState(false)
  const [refreshing, setRefreshing] = useState(false)

  const refresh = useCallback(async () => {
    setRefreshing(true)
    try {
      const response = await fetch(url, { signal: AbortSignal.timeout(10_000) })
      if (!response.ok) throw new Error(response.statusText)
      setLatest({ baseData: initialData, data: (await response.json()) as Data })
      setStale(false)
    } catch {
      setStale(true)
    }
    setRefreshing(false)
  }, [url, initialData])

  useEffect(() => {
    if (!intervalMs) return
    const refreshIfVisible = (): void => void (document.hidden || refresh())
    const timer = setInterval(refreshIfVisible, intervalMs)
    addEventListener('online', refreshIfVisible)
    return () => {
      clearInterval(timer)
      removeEventListener('online', refreshIfVisible)
    }
  }, [refresh, intervalMs])

  return {
    data: latest && latest.baseData === initialData ? latest.data : initialData,
    stale,
    refreshing,
    refresh,
  }
}

/** Returns the current route's loader data, polled every `intervalMs`. */
export function usePolledPageData<Loader extends (...args: never[]) => unknown>(
  intervalMs: number | undefined,
): PollingState<LoaderData<Loader>> {
  const { pathname, search } = useLocation()
  const query = new URLSearchParams(search)
  query.set('_data', useMatches().at(-1)?.id ?? '')
  return usePolling(`${pathname}?${query}`, usePageData<Loader>(), intervalMs)
}

/**
 * The `shouldRevalidate` of a route whose loader ignores the query string, so that tabs and filters cause no request.
 */
export const shouldRevalidateIgnoringQuery: ShouldRevalidateFunction = ({
  currentUrl,
  nextUrl,
  defaultShouldRevalidate,
}) =>
  (currentUrl.pathname !== nextUrl.pathname || currentUrl.search === nextUrl.search) &&
  defaultShouldRevalidate
