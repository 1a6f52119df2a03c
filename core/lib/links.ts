const TRACKING_PARAMETER_PATTERN =
  /^(utm_.*|wt[_.].*|mc_[ce]id|_hs(enc|mi)|mkt_tok|(fb|g|d|ms|y|tw)clid|igshid|(pk|mtm)_.*|at_(medium|campaign)|cmpid|ncid|xtor|(ref|source|src|from)=(rss|atom|feed).*)$/i
const MAX_URL_LENGTH = 2_000

function isTrackingParameter(pair: string): boolean {
  return TRACKING_PARAMETER_PATTERN.test(pair) || TRACKING_PARAMETER_PATTERN.test(pair.split('=')[0] ?? '')
}

/** Returns an absolute HTTP(S) URL, or undefined for any other link. */
export function resolveLink(link: string | undefined, base?: string): string | undefined {
  if (!link?.trim() || link.length > MAX_URL_LENGTH || !URL.canParse(link, base)) return undefined
  const url = new URL(link, base)
  return /^https?:$/.test(url.protocol) ? url.href : undefined
}

/** Preserves the encoding of the other parameters. */
export function stripTrackingParameters(link: string): string {
  const url = new URL(link)
  url.search = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !isTrackingParameter(pair))
    .join('&')
  if (isTrackingParameter(url.hash.slice(1))) url.hash = ''
  return url.href
}

/** Returns the same key for URLs that differ only in scheme, `www.` or a trailing slash. */
export function getLinkKey(link: string): string {
  return link.replace(/^https?:\/\/(www\.)?/, '').replace(/\/(?=$|[?#])/, '')
}
