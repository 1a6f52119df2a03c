export const DELIMITERS = [',', ';', '\t', '|']

export function normalizeHeading(cell: string): string {
  return cell.toLowerCase().match(/\w+/g)?.join('_') ?? ''
}

/** Splits `line` at every delimiter, which is enough to recognize a row of headings. */
export function listHeadings(line: string): string[] {
  return line.split(/[,;\t|]/).map(normalizeHeading)
}
