import { mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createClient } from '@sanity/client'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { openLake } from '#lake/index'

const READ_GRANT = { filter: 'true', permissions: ['read', 'history'] }
const buildWriteGrant = (filter) => ({ filter, permissions: ['create', 'update'] })

const GRANTS_BY_ROLE = {
  admin: [READ_GRANT, buildWriteGrant('true')],
  editor: [READ_GRANT, buildWriteGrant('_type != "settings"')],
  writer: [
    READ_GRANT,
    buildWriteGrant('_type == "article" && _id in path("drafts.**")'),
    buildWriteGrant('_type == "sanity.imageAsset"'),
  ],
}

export const createTemporaryDirectory = () => mkdtempSync(join(tmpdir(), 'lake-test-'))

/** Starts a lake on a loopback port. A role name is a valid token until it is added to `revoked`. */
export async function startLake(directory = createTemporaryDirectory()) {
  const server = createServer()
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${server.address().port}/lake`
  const buildUser = (name) => ({ id: name, name: `The ${name}`, role: { name, title: name } })
  const parseBearerToken = (headers) => headers.authorization?.replace('Bearer ', '')
  const revokedTokens = new Set()
  const privateAssetIds = new Set()
  const internalErrors = []
  const lake = await openLake({
    directory,
    publicUrl: url,
    async identify(headers) {
      const token = parseBearerToken(headers)
      return token in GRANTS_BY_ROLE && !revokedTokens.has(token)
        ? { ...buildUser(token), grants: GRANTS_BY_ROLE[token] }
        : undefined
    },
    authorizeAsset: async ({ assetId }) =>
      privateAssetIds.has(assetId) ? undefined : { type: 'allow', isPublic: true },
    listUsers: async () => Object.keys(GRANTS_BY_ROLE).map(buildUser),
    async signOut(headers) {
      revokedTokens.add(parseBearerToken(headers))
      return 'session=; Max-Age=0'
    },
    onError: (error) => internalErrors.push(error),
  }).catch((error) => {
    server.close()
    throw error
  })
  server.on('request', lake.handle).on('upgrade', lake.upgrade)

  const config = { projectId: 'local', dataset: 'production', apiHost: url, useProjectHostname: false }
  const createClientWithToken = (token) =>
    createClient({
      ...config,
      token,
      apiVersion: '2025-02-19',
      perspective: 'raw',
      useCdn: false,
      maxRetries: 0,
    })

  return {
    url,
    directory,
    revoked: revokedTokens,
    privateAssetIds,
    faults: internalErrors,
    as: createClientWithToken,
    client: createClientWithToken('admin'),
    recheckAccess: lake.recheckAccess,
    pruneHistory: lake.pruneHistory,
    request: (path, init = {}) =>
      fetch(`${url}/v2025-02-19${path}`, {
        ...init,
        headers: { authorization: 'Bearer admin', ...init.headers },
      }),
    async stop() {
      await lake.close()
      server.closeAllConnections()
      server.close()
    },
  }
}

/** Starts one lake for a test file. Any internal error that it logs fails the test. */
export function useLake() {
  const lake = {}
  beforeAll(async () => void Object.assign(lake, await startLake()))
  afterEach(() => {
    lake.revoked.clear()
    expect(lake.faults.splice(0)).toEqual([])
  })
  afterAll(async () => {
    await lake.stop()
    rmSync(lake.directory, { recursive: true })
  })
  return lake
}

/** Matches the error that @sanity/client throws for an error response. */
export const buildExpectedError = (statusCode, expectedMessage) => ({
  statusCode,
  message: expect.stringContaining(expectedMessage),
})
