import { extractText } from 'unpdf'
import type { RunningSite } from './running-site'

export async function fetchPdfText(site: RunningSite, path: string) {
  const bytes = new Uint8Array(await (await site.sendRequest(path)).arrayBuffer())
  return extractText(bytes, { mergePages: true })
}
