import type { SWRConfiguration } from 'swr'

/** Returns the swr options that revalidate every `intervalMs`, also after an error. 0 disables polling. */
export function getPollingOptions<Data>(intervalMs: number): SWRConfiguration<Data, Error> {
  return {
    refreshInterval: intervalMs,
    // The default, 2 s, would skip polls at a shorter interval.
    dedupingInterval: 0,
    // A server on localhost is reachable while the browser reports that it is offline.
    refreshWhenOffline: true,
    revalidateOnReconnect: false,
    // swr suspends polling after an error, and its default backoff grows to over 20 minutes.
    shouldRetryOnError: intervalMs > 0,
    onErrorRetry: (_error, _key, _config, revalidate, options) =>
      void setTimeout(revalidate, intervalMs, options),
  }
}
