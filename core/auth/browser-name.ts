// A user agent also matches the patterns after its own, so the first match is used.
const BROWSER_PATTERNS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ }
const PLATFORM_PATTERNS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
}

/** Returns a label such as "Safari on iPhone", by which users distinguish their sessions. */
export function getBrowserName(userAgent: string): string {
  return [BROWSER_PATTERNS, PLATFORM_PATTERNS]
    .flatMap((patterns) => Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [])
    .join(' on ')
}
