export type TestDocument = { _id: string; _type: string } & Record<string, unknown>

export function buildParagraph(text: string, overrides: object = {}): object {
  const children = [{ _type: 'span', _key: 's', text, marks: [] }]
  return {
    _type: 'block',
    _key: Math.random().toString(36).slice(2),
    style: 'normal',
    markDefs: [],
    children,
    ...overrides,
  }
}

/** Returns a document whose slug is `_id` without the drafts prefix. */
export function buildDocument(_type: string, _id: string, fields: object = {}): TestDocument {
  return { _id, _type, slug: { _type: 'slug', current: _id.replace('drafts.', '') }, ...fields }
}

export function buildReference(id: string): object {
  return { _type: 'reference', _key: id, _ref: id }
}

/** Returns the minimal article that an API client can publish. */
export function buildArticle(id: string, fields: object = {}): TestDocument {
  const publishedAt = new Date().toISOString()
  return buildDocument('article', id, {
    title: `Story ${id}`,
    category: 'news',
    publishedAt,
    body: [buildParagraph('Some text.')],
    ...fields,
  })
}

export function getIsoTimeInDays(dayCount: number): string {
  return new Date(Date.now() + dayCount * 86_400_000).toISOString()
}
