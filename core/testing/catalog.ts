import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Catalog } from '#core/catalog/catalog'

const TEST_ASSET_HOST = { baseUrl: '/lake', projectId: 'local', dataset: 'production' }

export function createTemporaryPath(name: string) {
  const directory = mkdtempSync(join(tmpdir(), 'cybersafe-'))
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }))
  return join(directory, name)
}

/** Adds the system fields that the CMS returns. */
export function withSystemFields(document) {
  return { _rev: 'r1', _createdAt: '2026-01-01T00:00:00Z', _updatedAt: '2026-01-01T00:00:00Z', ...document }
}

/** Returns a Content of `documents`, as of `now`. */
export function createTestContent(documents, now = new Date()) {
  const catalog = new Catalog(createTemporaryPath('catalog.sqlite'), 'test')
  onTestFinished(() => catalog.close())
  catalog.applyChange({ documents: documents.map(withSystemFields) })
  return { catalog, assets: TEST_ASSET_HOST, now }
}
