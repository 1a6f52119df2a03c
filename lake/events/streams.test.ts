import { applyPatch } from 'mendoza'
import { firstValueFrom } from 'rxjs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startLake, useLake } from '#lake/testing/test-lake'

const lake = useLake()
const waitUntil = (assertion) => vi.waitFor(assertion, { timeout: 10_000, interval: 5 })

/** Waits for the welcome event, then returns an array that collects later events and any terminating error. */
async function collectEvents(observable) {
  const events = []
  const subscription = observable.subscribe({
    next: (event) => events.push(event),
    error: (event) => events.push(event),
  })
  onTestFinished(() => subscription.unsubscribe())
  await waitUntil(() => expect(events[0]).toMatchObject({ type: 'welcome' }))
  events.shift()
  return events
}

const startListener = (query, options, client = lake.client) =>
  collectEvents(client.listen(query, { type: 'article' }, { events: ['welcome', 'mutation'], ...options }))

test('reports appear, update and disappear transitions with chained revisions', async () => {
  const events = await startListener('*[_type == $type && shown]{title}', {
    effectFormat: 'mendoza',
    visibility: 'query',
  })
  const created = await lake.client.create({ _id: 'a', _type: 'article', shown: true })
  await lake.client.create({ _id: 'other', _type: 'author', shown: true })
  const edited = await lake.client.patch('a').set({ title: 'Hi' }).commit()
  await lake.client.delete('a')
  await waitUntil(() => expect(events).toHaveLength(3))
  expect(events).toMatchObject([
    {
      transition: 'appear',
      result: created,
      mutations: [{ create: created }],
      identity: 'admin',
      visibility: 'query',
    },
    {
      transition: 'update',
      previousRev: created._rev,
      resultRev: edited._rev,
      mutations: [{ patch: { id: 'a' } }],
    },
    { transition: 'disappear', previousRev: edited._rev, mutations: [{ delete: { id: 'a' } }] },
  ])
  expect(applyPatch(null, events[0].effects.apply)).toEqual({ ...created, _rev: undefined })
})

test('counts only the events that this listener receives, and omits fields that it did not request', async () => {
  const events = await startListener('*[_type == $type]', { includeResult: false, includeMutations: false })
  await lake.client.mutate(['article', 'author', 'article'].map((_type) => ({ create: { _type } })))
  await waitUntil(() => expect(events).toHaveLength(2))
  expect(events).toMatchObject([0, 1].map((n) => ({ transactionCurrentEvent: n, transactionTotalEvents: 2 })))
  expect(Object.keys(events[0]).filter((key) => /^(result|mutations|effects)$/.test(key))).toEqual([])
})

test('receives every state written by another lake on the same directory, in order', async () => {
  const otherLake = await startLake(lake.directory)
  onTestFinished(otherLake.stop)
  const events = await startListener('*[_id == "counter"]')
  await otherLake.client.create({ _id: 'counter', _type: 'counter', n: 0 })
  await Promise.all(
    [otherLake, otherLake, lake, otherLake, lake].map(({ client }) =>
      client.patch('counter').inc({ n: 1 }).commit(),
    ),
  )
  await waitUntil(() => expect(events.map(({ result }) => result.n)).toEqual([0, 1, 2, 3, 4, 5]))
})

test('live events include the syncTags that queries return', async () => {
  const events = await collectEvents(lake.client.live.events({ includeDrafts: true }))
  const { syncTags } = await lake.client.fetch('1', {}, { filterResponse: false })
  await lake.client.create({ _type: 'article' })
  await waitUntil(() => expect(events).toMatchObject([{ type: 'message', tags: syncTags }]))
})

test('sends events of versions only on request, or before API version 2025-02-19', async () => {
  const query = '*[_type == "edition"]'
  const streams = [
    await startListener(query),
    await startListener(query, { includeAllVersions: true }),
    await startListener(query, {}, lake.client.withConfig({ apiVersion: '2024-01-01' })),
  ]
  const ids = ['versions.r.v', 'drafts.v', 'v']
  for (const _id of ids) await lake.client.create({ _id, _type: 'edition' })
  await waitUntil(() =>
    expect(streams.map((events) => events.map(({ documentId }) => documentId))).toEqual([
      ids.slice(1),
      ids,
      ids,
    ]),
  )
})

test.each(['*[author->name == "Ann"]', '*[_id in *[_type == "author"]._id]', '*[count(tags[@->shown]) > 0]'])(
  'the client reports why the listener %s is rejected',
  (query) => expect(firstValueFrom(lake.client.listen(query))).rejects.toThrow('cannot use a join'),
)

test('the client reports why live events need includeDrafts', () =>
  expect(firstValueFrom(lake.client.live.events())).rejects.toThrow('includeDrafts: true'))

/** Returns a function that reads an event stream until it contains `text`, and returns all that was read. */
async function openEventStream(path, headers) {
  const { body } = await lake.request(path, { headers })
  const reader = body.pipeThrough(new TextDecoderStream()).getReader()
  onTestFinished(() => reader.cancel())
  let received = ''
  return async (text) => {
    while (!received.includes(text)) received += (await reader.read()).value
    return received
  }
}

test('live events omit drafts unless they are requested', async () => {
  const readUntil = await openEventStream('/data/live/events/production')
  const position = Number(/id: (\d+)/.exec(await readUntil('\n\n'))[1])
  await lake.client.create({ _id: 'drafts.quiet', _type: 'article' })
  await lake.client.create({ _type: 'article' })
  expect(await readUntil(`id: ${position + 2}\n`)).not.toContain(`id: ${position + 1}\n`)
})

test.each([
  ['/data/live/events/production', 'restart'],
  ['/data/listen/production?query=*&enableResume=true', 'reset'],
])('a client that resumes %s receives %s', async (path, event) => {
  await lake.client.create({ _type: 'article' })
  const readUntil = await openEventStream(path, { 'last-event-id': '0' })
  expect(await readUntil(event)).toContain(`event: ${event}\n`)
})

test('a filter that times out closes only its own listener', async () => {
  const slowListenerEvents = await startListener(`*[title match "${'*a'.repeat(30)}b"]`)
  const otherListenerEvents = await startListener('*')
  await lake.client.create({ _type: 'article', title: 'a'.repeat(200) })
  await waitUntil(() => expect(otherListenerEvents).toHaveLength(1))
  await waitUntil(() => expect(slowListenerEvents[0]?.message).toContain('time limit'))
})

test('closes the stream of a caller whose access is revoked', async () => {
  const response = await lake.request('/data/listen/production?query=*', {
    headers: { authorization: 'Bearer writer' },
  })
  const authorizedEvents = await startListener('*')
  lake.revoked.add('writer')
  await lake.recheckAccess()
  await expect(response.text()).rejects.toThrow('terminated')
  await lake.client.create({ _type: 'article' })
  await waitUntil(() => expect(authorizedEvents).toHaveLength(1))
})

test.each(['query=*[', 'query=1', 'query=*&includeResult=maybe', 'query=*&$a={'])(
  'rejects %s',
  async (search) => {
    expect((await lake.request(`/data/listen/production?${search}`)).status).toBe(400)
  },
)
