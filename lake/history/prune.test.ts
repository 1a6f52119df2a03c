import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { useLake } from '#lake/testing/test-lake'

const lake = useLake()

async function fetchPastStates(ids, revision) {
  const response = await lake.request(`/data/history/production/documents/${ids}?revision=${revision}`)
  return (await response.json()).documents
}

async function fetchTransactionIds(id) {
  const response = await lake.request(`/data/history/production/transactions/${id}?effectFormat=mendoza`)
  return (await response.text())
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line).id)
}

async function createCutoffTime() {
  await sleep(2)
  return new Date()
}

test('pruning preserves every later state, and one earlier state of each existing document', async () => {
  let idCounter = 0
  const stepsArbitrary = fc.array(fc.tuple(fc.nat(2), fc.option(fc.nat(), { freq: 3 })), { maxLength: 6 })
  const property = fc.asyncProperty(stepsArbitrary, stepsArbitrary, async (earlySteps, lateSteps) => {
    const ids = [0, 1, 2].map((index) => `run${(idCounter += 1)}-${index}`)
    async function applySteps(steps) {
      const revisions = []
      for (const [index, count] of steps) {
        const _id = ids[index]
        if (count !== null)
          revisions.push((await lake.client.createOrReplace({ _id, _type: 'note', count }))._rev)
        else if (await lake.client.getDocument(_id))
          revisions.push((await lake.client.delete(_id)).transactionId)
      }
      return revisions
    }
    await applySteps(earlySteps)
    const [existingDocuments, cutoffTime] = [await lake.client.getDocuments(ids), await createCutoffTime()]
    const laterRevisions = await applySteps(lateSteps)
    const fetchLaterStates = () =>
      Promise.all(laterRevisions.map((revision) => fetchPastStates(ids, revision)))
    const expectedStates = await fetchLaterStates()

    await lake.pruneHistory(cutoffTime)
    expect(await fetchLaterStates()).toEqual(expectedStates)
    for (const [index, document] of existingDocuments.entries()) {
      const earlierRevisions = (await fetchTransactionIds(ids[index])).filter(
        (revision) => !laterRevisions.includes(revision),
      )
      expect(earlierRevisions).toEqual(document ? [document._rev] : [])
      if (document) expect(await fetchPastStates([document._id], document._rev)).toEqual([document])
    }
  })
  await fc.assert(property, { seed: 8, numRuns: 15 })
})

test('pruning removes all rows of deleted documents, across batches', async () => {
  const transaction = lake.client.transaction()
  for (let count = 0; count < 120; count += 1) transaction.create({ _type: 'note', count })
  await transaction.commit()
  await lake.client.delete({ query: '*' })
  await lake.pruneHistory(await createCutoffTime())
  const database = new Database(`${lake.directory}/lake.sqlite`, { readonly: true })
  const rows = ['changes', 'transactions'].map((table) => database.prepare(`SELECT * FROM ${table}`).all())
  database.close()
  expect(rows).toEqual([[], []])
})
