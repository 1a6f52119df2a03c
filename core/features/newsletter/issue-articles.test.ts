import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { createEmailRegistry } from '#core/features/audience/email-registry'
import {
  advanceClock,
  createTestSite,
  deliverDueMail,
  startIssue,
  TEST_ISSUE,
} from '#core/features/audience/testing/test-site'
import { getIsoTimeAfter, HOUR } from '#core/lib/time'
import { createTextBlock } from '#core/pdf/document'
import { withSystemFields } from '#core/testing/catalog'
import {
  findArchivedIssue,
  getArchivePage,
  listVisibleIssueArticles,
  removeIssueArticle,
  setIssueHidden,
} from './archive'
import { listIssueProgress, scheduleIssue } from './issues'
import { processIssues } from './sending'
import { addSubscriber } from './subscribers'

const createArticle = (id, fields = {}) => ({
  _id: id,
  _type: 'article',
  title: `Headline ${id}`,
  slug: { current: id },
  category: 'news',
  body: [createTextBlock('Text')],
  excerpt: `Summary ${id}`,
  publishedAt: '2026-01-01T00:00:00Z',
  ...fields,
})
const FIELDS = { preheader: 'Headline retracted', articles: ['retracted', 'retained'] }
const createSite = () => createTestSite([createArticle('retracted'), createArticle('retained')])
const deleteArticle = (site) => site.content.catalog.applyChange({ removedIds: ['retracted'] })

async function getArchiveText(site) {
  const [{ slug }] = await listIssueProgress(site.db)
  return JSON.stringify([await getArchivePage(site, 1), await findArchivedIssue(site, slug)])
}

test.each([
  ['deleted', deleteArticle],
  [
    'given a future date',
    (site) =>
      site.content.catalog.applyChange({
        documents: [withSystemFields(createArticle('retracted', { publishedAt: getIsoTimeAfter(HOUR) }))],
      }),
  ],
  [
    'replaced by another article with its slug',
    (site) =>
      site.content.catalog.applyChange({
        removedIds: ['retracted'],
        documents: [withSystemFields(createArticle('other', { slug: { current: 'retracted' } }))],
      }),
  ],
  ['removed by staff', (site) => removeIssueArticle(site, 'one', { path: '/article/retracted' })],
])(
  'an article that is %s during a send is omitted from the remaining messages and the archive',
  async (_name, withdrawArticle) => {
    const site = await createSite()
    await startIssue(site, 2, FIELDS)
    const buildIssueEmail = createEmailRegistry().builders.issue
    expect((await buildIssueEmail(site, 'r0@example.org', { id: 'one' })).html).toContain('Summary retracted')

    await withdrawArticle(site)
    await sleep(110)
    const message = await buildIssueEmail(site, 'r1@example.org', { id: 'one' })
    await deliverDueMail(site)
    for (const output of [JSON.stringify(message), await getArchiveText(site)]) {
      expect(output).not.toContain('retracted')
      expect(output).toMatch(/Hello.*Headline retained.*Summary retained/s)
    }
    expect(await listVisibleIssueArticles(site, 'one')).toEqual([
      { path: '/article/retained', title: 'Headline retained' },
    ])
  },
)

test('an issue stops when its only article is deleted', async () => {
  const site = await createSite()
  await startIssue(site, 2, { body: [], articles: ['retracted'] })
  deleteArticle(site)
  expect(await deliverDueMail(site)).toEqual([])
  expect(await listIssueProgress(site.db)).toMatchObject([{ state: 'stopped', leftOut: 2 }])
})

test('a scheduled issue does not quote the headline of an article deleted before it starts', async () => {
  const site = await createSite()
  await addSubscriber(site.db, { email: 'ann@example.org' })
  const issue = { ...TEST_ISSUE, ...FIELDS, title: 'Read: Headline retracted' }
  await scheduleIssue(site, 'one', issue, { at: getIsoTimeAfter(HOUR) })
  deleteArticle(site)
  advanceClock(HOUR)
  await processIssues(site, async () => true, new AbortController().signal)
  const messages = await deliverDueMail(site)
  expect(messages).toMatchObject([{ subject: 'Newsletter' }])
  expect(JSON.stringify(messages) + (await getArchiveText(site))).not.toContain('retracted')
})

test('an issue can be hidden from the archive and shown again', async () => {
  const site = await createSite()
  await startIssue(site, 1, FIELDS)
  await deliverDueMail(site)
  await setIssueHidden(site, 'one', { hidden: true })
  expect(await getArchiveText(site)).toBe('[{"issues":[],"page":1,"pages":1},null]')
  await setIssueHidden(site, 'one', { hidden: false })
  expect(await getArchiveText(site)).toContain('Summary retracted')
  await expect(setIssueHidden(site, 'none', { hidden: true })).rejects.toMatchObject({ status: 404 })
  await expect(removeIssueArticle(site, 'one', { path: '/article/none' })).rejects.toMatchObject({
    status: 404,
  })
})
