import { createHmac } from 'node:crypto'
import pLimit from 'p-limit'
import * as z from 'zod'
import type { BenchTarget } from './bench-target'
import { Corpus, getArticleDate, type ArticleContent } from './corpus'

const peerKeysSchema = z.object({
  PEER_ADMIN_KEY: z.string('Set PEER_ADMIN_KEY to the Admin API key of an integration in Ghost.'),
  PEER_CONTENT_KEY: z.string('Set PEER_CONTENT_KEY to the Content API key of that integration.'),
})

/** Ghost's Admin API requires a JWT that expires within five minutes. */
function createAdminToken(adminKey: string): string {
  const [kid, secret = ''] = adminKey.split(':')
  const iat = Math.floor(Date.now() / 1_000)
  const signingInput = [
    { alg: 'HS256', typ: 'JWT', kid },
    { iat, exp: iat + 300, aud: '/admin/' },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.')
  return `${signingInput}.${createHmac('sha256', Buffer.from(secret, 'hex')).update(signingInput).digest('base64url')}`
}

function toLexical(paragraphs: string[]): string {
  const createNode = (type: string, children: object[]): object => ({ type, children, version: 1 })
  const children = paragraphs.map((text) => createNode('paragraph', [{ type: 'text', text, version: 1 }]))
  return JSON.stringify({ root: createNode('root', children) })
}

export function getGhostArticlePath(index: number): string {
  return `/story-${index}/`
}

/**
 * Returns the target for the Ghost instance at `url`, seeding the first `articleCount` corpus articles if they are
 * missing.
 */
export async function createGhostTarget(url: string, articleCount: number): Promise<BenchTarget> {
  const { PEER_ADMIN_KEY, PEER_CONTENT_KEY } = peerKeysSchema.parse(process.env)

  async function publishPost(slug: string, content: ArticleContent, date?: string): Promise<void> {
    const post = {
      slug,
      title: content.title,
      custom_excerpt: content.excerpt,
      lexical: toLexical(content.paragraphs),
      status: 'published',
      published_at: date,
      tags: [{ slug: 'news' }],
    }
    const response = await fetch(`${url}/ghost/api/admin/posts/`, {
      method: 'POST',
      headers: {
        authorization: `Ghost ${createAdminToken(PEER_ADMIN_KEY)}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({ posts: [post] }),
    })
    const responseText = await response.text()
    if (!response.ok) throw new Error(`Ghost rejected a post: ${responseText}`)
  }

  if (!(await fetch(url + getGhostArticlePath(articleCount - 1))).ok) {
    console.error(`Giving Ghost ${articleCount} articles. 10,000 take about ten minutes…`)
    const corpus = new Corpus()
    const contents = Array.from({ length: articleCount }, () => corpus.generateArticle())
    const limitConcurrency = pLimit(2)
    await Promise.all(
      contents.map((content, index) =>
        limitConcurrency(() => publishPost(`story-${index}`, content, getArticleDate(index))),
      ),
    )
  }
  const api = `/ghost/api/content/posts/?key=${PEER_CONTENT_KEY}`
  return {
    url,
    paths: { home: '/', list: '/page/2/', feed: '/rss/', api },
    getArticlePath: getGhostArticlePath,
    publish: publishPost,
  }
}
