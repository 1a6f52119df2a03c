import { once } from 'node:events'
import { createServer } from 'node:http'
import { dirname } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createTestContent } from '#core/testing/catalog'
import { checkCatalog } from './catalog'

const since = '2027-01-01T00:00:00.000Z'

test.each([
  [{ status: 'ok' }, 'ok', 'in sync'],
  [
    { status: 'stuck', cause: 'catalog', since },
    'failed',
    `stuck since ${since}: the catalog cannot be written`,
  ],
  [{ status: 'stale', cause: 'listener', since }, 'failed', 'listener is disconnected'],
  [{ status: 'rebuilding', since }, 'failed', 'rebuilding'],
  ['Starting…', 'warning', 'no health report'],
])('a server that reports %j is %s', async (health, expectedLevel, expectedText) => {
  const server = createServer((_request, response) => response.end(JSON.stringify(health)))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const settings = {
    DATA_DIR: dirname(createTestContent([]).catalog.file),
    HOST: '127.0.0.1',
    PORT: server.address().port,
  }
  const findings = []
  for await (const finding of checkCatalog(settings)) findings.push(finding)
  expect(findings).toEqual([
    ['ok', expect.stringContaining('integrity check')],
    [expectedLevel, expect.stringContaining(expectedText)],
  ])
})
