import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { buildExpectedError, startLake, useLake } from '#lake/testing/test-lake'

const lake = useLake()

function containsBytes(text: string): boolean {
  // A child process reads the files: closing a descriptor in this process would release SQLite's locks.
  const files = readdirSync(lake.directory).filter((name) => name.startsWith('lake.sqlite'))
  const script = 'for (const file of process.argv.slice(1)) process.stdout.write(fs.readFileSync(file))'
  const bytes = execFileSync(process.execPath, ['-e', script, ...files], {
    cwd: lake.directory,
    maxBuffer: Infinity,
  })
  return bytes.includes(text)
}

async function readHistory(path: string): Promise<string> {
  return (await lake.request(`/data/history/production/${path}`)).text()
}

/** Publishes `secret` through a draft, and returns the revision of that draft. */
async function publishSecret(id: string, secret: string): Promise<string> {
  const fields = { _type: 'article', title: secret, body: Array(2_000).fill(secret) }
  const { _rev } = await lake.client.create({ _id: `drafts.${id}`, ...fields })
  await lake.client.action({
    actionType: 'sanity.action.document.publish',
    publishedId: id,
    draftId: `drafts.${id}`,
  })
  return _rev
}

const purgeById = (id: string, client = lake.client, options = {}) =>
  client.mutate([{ delete: { id, purge: true } }], options)

test.each([
  ['mutation', purgeById],
  [
    'query',
    (id: string) => lake.client.mutate([{ delete: { query: '*[_id == $id]', params: { id }, purge: true } }]),
  ],
  [
    'action',
    (publishedId: string) =>
      lake.client.action({
        actionType: 'sanity.action.document.delete',
        publishedId,
        includeDrafts: [],
        purge: true,
      }),
  ],
  ['deleted', (id: string) => lake.client.delete(id).then(() => purgeById(id))],
])('purging (%s) removes a document and its drafts from history and from the files', async (id, purge) => {
  const secret = `zq${id}informant`
  const revision = await publishSecret(id, secret)
  const ids = `${id},drafts.${id}`
  const paths = [
    `documents/${ids}?revision=${revision}`,
    `documents/${ids}?lastRevision=true`,
    `transactions/${ids}?effectFormat=mendoza`,
  ]
  for (const path of paths) expect(await readHistory(path)).toContain(secret)
  expect(containsBytes(secret)).toBe(true)

  await purge(id)
  for (const path of paths) expect(await readHistory(path)).not.toContain(secret)
  // The full-text index stores a term without the prefix that it shares with the previous one.
  expect(containsBytes(secret.slice(3))).toBe(false)
})

test('purging a draft leaves the published document, its history and its search terms', async () => {
  await publishSecret('kept', 'retained')
  await lake.client.patch('kept').set({ title: 'Changed' }).commit()
  await lake.client.create({ _id: 'drafts.kept', _type: 'article', title: 'zqdiscarded' })
  await lake.client.discardVersion({ publishedId: 'kept' }, true)
  expect(containsBytes('zqdiscarded')).toBe(false)
  expect((await readHistory('transactions/kept')).trim().split('\n')).toHaveLength(2)
  expect(await lake.client.fetch('*[body match "retained"]._id')).toEqual(['kept'])
})

test('a document that is recreated in the purging transaction starts a new history', async () => {
  await publishSecret('redacted', 'zqredactedname')
  const create = { _id: 'redacted', _type: 'article', title: 'Anonymous' }
  await lake.client.mutate([{ delete: { id: 'redacted', purge: true } }, { create }])
  expect(containsBytes('redactedname')).toBe(false)
  expect(await readHistory('documents/redacted?lastRevision=true')).toContain('Anonymous')
})

test('a dry run or a caller without the grant purges nothing', async () => {
  await publishSecret('guarded', 'protected')
  await lake.client.delete('guarded')
  await purgeById('guarded', lake.client, { dryRun: true })
  await expect(purgeById('guarded', lake.as('writer'))).rejects.toMatchObject(
    buildExpectedError(403, 'may not delete'),
  )
  expect(await readHistory('documents/guarded?lastRevision=true')).toContain('protected')
})

test('listeners receive a purge, also through another lake on the same directory', async () => {
  const otherLake = await startLake(lake.directory)
  onTestFinished(otherLake.stop)
  await publishSecret('heard', 'overheard')
  const events: string[] = []
  for (const [{ client }, query] of [
    [lake, '*["overheard" in body]'],
    [otherLake, '*[_type == "article"]'],
  ]) {
    const subscription = client
      .listen(query, {}, { events: ['welcome', 'mutation'] })
      .subscribe((event) => events.push(event.transition ?? event.type))
    onTestFinished(() => subscription.unsubscribe())
  }
  await vi.waitFor(() => expect(events).toEqual(['welcome', 'welcome']), 10_000)
  await purgeById('heard')
  await vi.waitFor(() => expect(events.slice(2)).toEqual(['disappear', 'disappear']), 10_000)
})

test('an erasure that a crash interrupted is completed at the next start', async () => {
  await lake.client.delete({ query: '*' })
  await publishSecret('crashed', 'zqinterrupted')
  await lake.client.delete('crashed')
  // Pruning deletes the same rows as a purge, and erases nothing. It also removes the earlier tombstones.
  await lake.pruneHistory(new Date(Date.now() + 1_000))
  expect(await readHistory('transactions/mutation')).toBe('')
  expect(containsBytes('interrupted')).toBe(true)
  const pendingFile = join(lake.directory, 'erasure-pending')
  writeFileSync(pendingFile, '')
  await (await startLake(lake.directory)).stop()
  expect([containsBytes('interrupted'), existsSync(pendingFile)]).toEqual([false, false])
})
