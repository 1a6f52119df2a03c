import { DOMParser, onWarningStopParsing } from '@xmldom/xmldom'

/** Throws unless the XML is well formed. */
export function parseXml(xml: string) {
  if (/[^\t\n\r\x20-\u{10FFFF}]/u.test(xml)) throw new Error('XML must not contain control characters.')
  return new DOMParser({ onError: onWarningStopParsing }).parseFromString(xml, 'text/xml')
}

export function listElementTexts(xml: string, tag: string): string[] {
  return Array.from(parseXml(xml).getElementsByTagName(tag), (element) => element.textContent)
}
