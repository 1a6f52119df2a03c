import { buildArticle, buildParagraph } from '../e2e/support/documents'
import type { RunningSite } from '../e2e/support/running-site'
import type { ArticleContent } from './corpus'

/** A running site seeded with the corpus, with its own paths for equivalent pages. */
export interface BenchTarget {
  url: string
  paths: Record<'home' | 'list' | 'feed' | 'api', string>
  getArticlePath(index: number): string
  publish(slug: string, content: ArticleContent): Promise<unknown>
}

export async function createLocalTarget(site: RunningSite): Promise<BenchTarget> {
  const client = await site.getClient('editor')
  return {
    url: site.url.replace('localhost', '127.0.0.1'),
    paths: { home: '/', list: '/news?page=2', feed: '/feed.xml', api: '/api/articles?limit=15' },
    getArticlePath: (index) => `/article/story-${index}`,
    publish: (slug, { title, excerpt, paragraphs }) =>
      client.create(
        buildArticle(slug, { title, excerpt, body: paragraphs.map((text) => buildParagraph(text)) }),
      ),
  }
}
