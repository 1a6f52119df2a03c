import { unescape } from 'html-escaper'
import sanitize from 'sanitize-html'
import { printableTextSchema } from '#schemas/model/scalars'

const BLOCK_TAG_PATTERN = /<\/?(?:p|div|br|hr|li|h[1-6]|t[dhr]|blockquote|pre|fig\w+|section|d[dt])\b/gi
const MARKUP_PATTERN = /<\/[a-z][a-z0-9]*>|<(?:br|hr)\s*\/?>|<img\s+\w+=/i

export function normalizeText(text: string): string {
  return printableTextSchema.parse(text).replace(/\s+/g, ' ').trim()
}

/** Returns the text of the first `maxLength` characters of `html`. The result is unescaped, and may contain "<". */
export function convertHtmlToText(html: string, maxLength = 20_000): string {
  const spaced = html.slice(0, maxLength).replace(BLOCK_TAG_PATTERN, ' $&')
  if (!/[<&]/.test(spaced)) return normalizeText(spaced)
  return normalizeText(unescape(sanitize(spaced, { allowedTags: [], allowedAttributes: {} })))
}

/**
 * For `input` that may be HTML or plain text. Tags are stripped from "<b>Big</b> news", but not from "The <script>
 * tag".
 */
export function toPlainText(input: string): string {
  return convertHtmlToText(
    MARKUP_PATTERN.test(input) ? input : input.slice(0, 20_000).replaceAll('<', '&lt;'),
  )
}

/** Descriptions are usually HTML, though some are plain text that mentions a tag. */
export function extractDescriptionText(input: string): string {
  return /<(?:p|div|a|span|ul|figure|table)[\s>]/i.test(input) ? convertHtmlToText(input) : toPlainText(input)
}

/** Truncates at a word boundary, and never inside a surrogate pair. */
export function truncateText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  return `${text.slice(0, maxLength).replace(/\s+\S*$|[\uD800-\uDBFF]$/, '')}…`
}

/** Lowercases `text` and strips accents, whitespace and punctuation. */
export function normalizeCellText(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
}
