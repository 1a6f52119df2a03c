import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import ipaddr from 'ipaddr.js'
import { isLoopbackSite, type Settings } from '#server/settings'

/** Monitors request these directly, not through the proxy. */
const MONITORING_PATHS = ['/healthz', '/metrics']

function parseIpAddress(text: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  // Some proxies add the port, which differs on every connection.
  const host = text.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3')
  return ipaddr.isValid(host) ? ipaddr.process(host) : undefined
}

export function isLoopbackAddress(text: string): boolean {
  return text === 'localhost' || parseIpAddress(text)?.range() === 'loopback'
}

/** Returns the addresses that proxies have reported, the nearest last. */
function listForwardedAddresses(headers: IncomingHttpHeaders): string[] {
  const list = headers['x-forwarded-for'] ?? headers['x-real-ip']
  return (list ? String(list).match(/[^\s,]+/g) : headers.forwarded?.match(/(?<=\bfor="?)[^\s,;"]+/gi)) ?? []
}

/**
 * Returns the client's IP address. Each trusted proxy appends the address of its peer; anything further left is
 * untrusted client input. With `trustedProxyCount` undefined, only proxies on loopback are trusted.
 */
export function getClientIp(
  { headers, socket }: IncomingMessage,
  trustedProxyCount: number | undefined,
): string {
  const hops = [...listForwardedAddresses(headers), socket.remoteAddress ?? '']
  const index =
    trustedProxyCount === undefined
      ? hops.findLastIndex((hop) => !isLoopbackAddress(hop))
      : hops.length - 1 - trustedProxyCount
  const hop = hops[Math.max(0, index)] ?? ''
  const address = parseIpAddress(hop)
  if (!address) return hop
  // One machine may hold a whole IPv6 /64.
  return String(address.kind() === 'ipv6' ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`) : address)
}

/** Returns a message for the operator if the request came through a proxy whose clients cannot be distinguished. */
export function findProxyError(
  { url = '', headers, socket }: IncomingMessage,
  settings: Pick<Settings, 'SITE_URL' | 'TRUST_PROXY'>,
): string | undefined {
  const isLocalPeer = isLoopbackAddress(socket.remoteAddress ?? '')
  if (listForwardedAddresses(headers).length > 0) {
    if (settings.TRUST_PROXY ?? isLocalPeer) return undefined
    return 'A request came through an untrusted proxy, so its clients share one set of rate limits. Set TRUST_PROXY to the number of proxies.'
  }
  if (!isLocalPeer || MONITORING_PATHS.includes(url) || url.startsWith('/lake/') || isLoopbackSite(settings))
    return undefined
  return 'A request came from loopback with no X-Forwarded-For header. If a proxy sent it, configure the proxy to append that header, or its clients share one set of rate limits.'
}
