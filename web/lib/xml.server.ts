import XmlBuilder from 'fast-xml-builder'
import { escape as escapeHtml } from 'html-escaper'

const builder = new XmlBuilder({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  suppressBooleanAttributes: false,
  suppressEmptyNode: true,
})

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

/** Keys are elements, `@keys` attributes and `#text` the content. An array repeats its element, and undefined omits it. */
export function toXmlFragment(elements: object): string {
  return builder.build(elements)
}

const RSS_NAMESPACES = {
  '@xmlns:atom': 'http://www.w3.org/2005/Atom',
  '@xmlns:content': 'http://purl.org/rss/1.0/modules/content/',
  '@xmlns:dc': 'http://purl.org/dc/elements/1.1/',
  '@xmlns:itunes': 'http://www.itunes.com/dtds/podcast-1.0.dtd',
  '@xmlns:podcast': 'https://podcastindex.org/namespace/1.0',
}

interface Channel extends Record<string, unknown> {
  title: string
  description: string
  link: string
}

export interface RssItem extends Channel {
  /** Must be stable across a change of slug or domain, so that subscribers do not receive the item twice. */
  id: string
  publishedAt: string
}

/**
 * Returns the RSS document for `feedUrl`. Other keys of `channel` and `items` become elements as in `toXmlFragment`.
 */
export function toRss(feedUrl: string, channel: Channel, items: RssItem[]): string {
  const item = items.map(({ id, publishedAt, description, ...elements }) => ({
    ...elements,
    guid: { '@isPermaLink': 'false', '#text': id },
    pubDate: new Date(publishedAt).toUTCString(),
    // Feed readers parse `description` as HTML.
    description: escapeHtml(description),
  }))
  const selfLink = { '@href': feedUrl, '@rel': 'self', '@type': 'application/rss+xml' }
  const rss = toXmlFragment({
    rss: {
      '@version': '2.0',
      ...RSS_NAMESPACES,
      channel: { ...channel, language: 'en', 'atom:link': selfLink, item },
    },
  })
  return `${XML_DECLARATION}${rss}\n`
}

export function createXmlResponse(xml: string, contentType = 'application/xml'): Response {
  return new Response(xml, { headers: { 'content-type': `${contentType}; charset=utf-8` } })
}
