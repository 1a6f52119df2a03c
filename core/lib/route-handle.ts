/**
 * The `handle` export of every route module, from which the host derives the page cache's table.
 *
 * A cached route is the same for every client: it is rendered without the request's headers, and with only its
 * `queryParameters`. Use 'long' if the page rarely depends on the current time. Use 'none' if the response depends on
 * the client, the loader has a side effect, or the URL contains a secret.
 */
export type RouteHandle = { cache: 'none' } | { cache: 'short' | 'long'; queryParameters: string[] }
