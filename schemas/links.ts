// Browsers parse a backslash as a slash and ignore tabs and line breaks, so "/\host" and "/\t/host" resolve to another
// origin.
const SITE_PATH_PATTERN = /^\/(?![/\\])[^\\\p{Cc}]*$/u

export function isSitePath(link: string): boolean {
  return SITE_PATH_PATTERN.test(link)
}

export function isHttpUrl(link: string): boolean {
  return /^https?:\/\/[^/\\]/i.test(link) && URL.canParse(link)
}

/** Returns whether `link` is safe to render: a site path, an HTTP(S) URL, a fragment, or a mailto: or tel: URL. */
export function isSafeLink(link: string): boolean {
  return isSitePath(link) || isHttpUrl(link) || /^(#|mailto:|tel:)/i.test(link)
}
