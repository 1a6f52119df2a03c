import { randomUUID } from 'node:crypto'
import sharp from 'sharp'
import type { RunningSite } from '../e2e/support/running-site'
import type { Corpus } from './corpus'
import { computePercentile, measureRuns, reportMetric } from './measure'
// Queries recorded from the Studio in Chromium. Its search queries list every text field of the schema.
import QUERIES from './studio-queries.json'

const RUN_COUNT = 12
const INTERACTION_TARGET = { atMost: 100 }
const SEARCH_TARGET = { atMost: 300 }
const VISIBLE_ROW_COUNT = 25

interface Query {
  perspective: string
  query: string
  params?: object
}

/** Returns the response body unparsed, since parsing is a browser cost. Sends a POST if `body` is given. */
async function sendRequest(site: RunningSite, path: string, body?: object): Promise<string> {
  const headers = { authorization: `Bearer ${await site.getToken('editor')}` }
  const response = await site.sendRequest(path, {
    headers,
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  })
  if (!response.ok) throw new Error(`${path} returned HTTP ${response.status}: ${await response.text()}`)
  return response.text()
}

function callDataApi(site: RunningSite, path: string, body?: object): Promise<string> {
  return sendRequest(site, `/lake/v2025-02-19/data/${path}`, body)
}

function runQuery(
  site: RunningSite,
  { perspective, query, params }: Query,
  extraParams: object = {},
): Promise<string> {
  const path = `query/production?returnQuery=false&perspective=${perspective}`
  return callDataApi(site, path, { query, params: { ...params, ...extraParams } })
}

async function fetchVisibleIds(site: RunningSite, list: Query): Promise<string[]> {
  const { result } = JSON.parse(await runQuery(site, list)) as { result: { _id: string }[] }
  return result.slice(0, VISIBLE_ROW_COUNT).map(({ _id }) => _id)
}

/** Fetches the list, then the preview fields of its visible rows. */
async function loadList(site: RunningSite, list: Query): Promise<void> {
  const ids = await fetchVisibleIds(site, list)
  const fetchRows = (perspective: string, requestedIds: string[], fields: string): Promise<string> =>
    runQuery(site, {
      perspective,
      query: `[*[_id in ${JSON.stringify(requestedIds)}][0...${requestedIds.length}]{_id,_rev,_type,_createdAt,_updatedAt,${fields}}][0...1]`,
    })
  await Promise.all([
    fetchRows('drafts', ids, 'title,image,publishedAt,readyForReview,_originalId'),
    fetchRows('raw', [...ids, ...ids.map((id) => `drafts.${id}`)], ''),
  ])
}

function openDocument(site: RunningSite, id: string): Promise<unknown> {
  return Promise.all([
    callDataApi(site, `doc/production/${id},drafts.${id}`),
    callDataApi(
      site,
      `history/production/transactions/${id},drafts.${id}?effectFormat=mendoza&reverse=true&limit=50`,
    ),
    runQuery(site, { perspective: 'raw', query: '*[sanity::versionOf($id)]._id' }, { id }),
    runQuery(site, QUERIES.slugIsUnique, { published: id, slug: id }),
  ])
}

function sendAction(site: RunningSite, action: string, id: string, details: object = {}): Promise<string> {
  const actionType = `sanity.action.document.${action}`
  const actions = [{ actionType, draftId: `drafts.${id}`, ...details }]
  return callDataApi(site, 'actions/production', { actions, transactionId: randomUUID() })
}

/** Discards the first run: an open Studio keeps a reader thread alive, whereas these requests must start one. */
async function measureAction(
  name: string,
  target: { atMost: number } | undefined,
  action: (run: number) => Promise<unknown>,
): Promise<void> {
  const durationsMs = (await measureRuns(RUN_COUNT + 1, action)).slice(1)
  reportMetric(`${name}, median`, computePercentile(durationsMs, 50), 'ms', target)
  reportMetric(`  slowest of ${RUN_COUNT}`, computePercentile(durationsMs, 100), 'ms', target)
}

/** Runs one global search for the word of rank `run`; 0 is the most frequent. */
export async function searchAsEditor(site: RunningSite, corpus: Corpus, run: number): Promise<void> {
  await runQuery(site, QUERIES.globalSearch, { t0: `${corpus.getWord(run)}*` })
}

async function measureSearch(site: RunningSite, corpus: Corpus): Promise<void> {
  const { globalSearch, listSearch, referencePicker } = QUERIES
  const runSearch = (query: Query, word: string): Promise<string> => runQuery(site, query, { t0: `${word}*` })
  const pickWord = (run: number): string => corpus.getWord(2 ** run - 1)
  await measureAction('Studio search, the commonest words', SEARCH_TARGET, (run) =>
    searchAsEditor(site, corpus, run),
  )
  await measureAction('Studio search, rare words', SEARCH_TARGET, (run) =>
    searchAsEditor(site, corpus, 15_000 + run),
  )
  await measureAction('Studio search, one or two letters', SEARCH_TARGET, (run) =>
    runSearch(globalSearch, corpus.getWord(run).slice(0, 1 + (run % 2))),
  )
  await measureAction('Search within a list', SEARCH_TARGET, (run) => runSearch(listSearch, pickWord(run)))
  await measureAction('Reference picker', SEARCH_TARGET, (run) => runSearch(referencePicker, pickWord(run)))
}

async function measureImageResizing(site: RunningSite): Promise<void> {
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const
  // Enlarged noise has about as much detail as a photograph.
  const noiseImage = await sharp({
    create: { width: 500, height: 375, channels: 3, background: 'gray', noise },
  })
    .png()
    .toBuffer()
  const client = await site.getClient('editor')
  const photo = await client.assets.upload('image', await sharp(noiseImage).resize(4_000).jpeg().toBuffer())
  const createResizeAction = (format: string) => (run: number) =>
    sendRequest(site, `/lake/${photo.path}?w=${800 + run}&fm=${format}`)
  await measureAction(
    '12-megapixel photo to a new width near 800, WebP',
    undefined,
    createResizeAction('webp'),
  )
  await measureAction('The same as AVIF', undefined, createResizeAction('avif'))
  await measureAction('The same, asked for again', undefined, createResizeAction('avif'))
  await client.delete(photo._id)
}

export async function runStudioBenchmark(site: RunningSite, corpus: Corpus): Promise<void> {
  const { waitingForReview, scheduled, byDate, byTitle, byLastEdit, byCreation } = QUERIES
  await measureAction('Studio start page', INTERACTION_TARGET, () =>
    Promise.all([
      sendRequest(site, '/staff/api/start'),
      runQuery(site, waitingForReview),
      runQuery(site, scheduled),
    ]),
  )
  const orders = [byDate, byTitle, byLastEdit, byCreation]
  await measureAction('Article list, in each of its orders', INTERACTION_TARGET, (run) =>
    loadList(site, orders[run % orders.length] ?? byDate),
  )
  const ids = await fetchVisibleIds(site, byDate)
  const [editedId = ''] = ids
  await measureAction('Opening an article', INTERACTION_TARGET, (run) =>
    openDocument(site, ids[run] ?? editedId),
  )
  await measureAction('Autosave', INTERACTION_TARGET, (run) =>
    sendAction(site, 'edit', editedId, {
      publishedId: editedId,
      patch: { set: { title: `Edit number ${run}` } },
    }),
  )
  await sendAction(site, 'discard', editedId)
  await measureSearch(site, corpus)
  await measureImageResizing(site)
}
