import { applyPatch } from 'mendoza'
import { beforeAll, expect, test } from 'vitest'
import { useLake } from '#lake/testing/test-lake'

const lake = useLake()
const states = {}

beforeAll(async () => {
  const steps = {
    t1: { create: { _id: 'a', _type: 'article', title: 'One', body: ['long '.repeat(200)] } },
    t2: { patch: { id: 'a', set: { title: 'Two' } } },
    t3: { patch: { id: 'a', unset: ['body'] } },
    t4: { delete: { id: 'a' } },
  }
  for (const [transactionId, mutation] of Object.entries(steps)) {
    await lake.as('editor').mutate([mutation], { transactionId })
    states[transactionId] = await lake.client.getDocument('a')
  }
})

const requestHistory = (path) => lake.request(`/data/history/production/${path}`)
const fetchPastDocuments = async (search) =>
  (await (await requestHistory(`documents/a,drafts.a?${search}`)).json()).documents
async function fetchTransactionLog(search) {
  const lines = await (await requestHistory(`transactions/a,drafts.a?${search}`)).text()
  return lines.trim().split('\n').map(JSON.parse)
}

test('the effects in the transaction log apply and revert every state', async () => {
  let state = null
  const entries = await fetchTransactionLog('effectFormat=mendoza')
  expect(entries).toMatchObject(
    Object.keys(states).map((id) => ({ id, author: 'editor', documentIDs: ['a'] })),
  )
  for (const { id, effects } of entries) {
    const nextState = applyPatch(state, effects.a.apply)
    expect(nextState ? { ...nextState, _rev: id } : undefined).toEqual(states[id])
    expect(applyPatch(nextState, effects.a.revert)).toEqual(state)
    state = nextState
  }
})

test('paginates in reverse from toTransaction, inclusive', async () => {
  expect(await fetchTransactionLog('reverse=true&limit=2&toTransaction=t3')).toMatchObject([
    { id: 't3' },
    { id: 't2' },
  ])
})

test('returns a document at a revision, at a timestamp, and before its deletion', async () => {
  expect(await fetchPastDocuments('revision=t1')).toEqual([states.t1])
  expect(await fetchPastDocuments('revision=t4')).toEqual([])
  expect(await fetchPastDocuments('lastRevision=true')).toEqual([states.t3])
  expect(await fetchPastDocuments('time=2001-01-01T00:00:00Z')).toEqual([])
  expect(await fetchPastDocuments(`time=${states.t2._updatedAt}`)).toEqual([states.t2])
})

test.each([
  ['transactions/a?limit=lots', 400],
  ['documents/a?time=yesterday', 400],
  ['documents/a?revision=unknown', 404],
])('rejects %s', async (path, status) => {
  expect((await requestHistory(path)).status).toBe(status)
})
