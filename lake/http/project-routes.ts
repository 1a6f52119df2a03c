import { randomUUID } from 'node:crypto'
import { Hono } from 'hono'
import { DATASET_NAME, PROJECT_ID } from '#lake/ids'
import { LIMITS } from '#lake/limits'
import { parseListParam, readRequestBody, sendJobResult, type LakeEnv, type LakeServices } from './context'

const DAY_MS = 24 * 60 * 60 * 1000

/** Stub responses for hosted services that the Studio queries and the lake does not implement. */
const STUB_RESPONSES = {
  [`/projects/${PROJECT_ID}/datasets`]: [{ name: DATASET_NAME, aclMode: 'private' }],
  [`/projects/${PROJECT_ID}/user-applications`]: [],
  // Without the comments feature, the Studio remounts and loses any input typed in the meantime.
  '/features': ['studioComments'],
  '/help': {},
  '/journey/:offer': null,
  '/intake/telemetry-status': { status: 'denied' },
}

/** Serves users, their grants and preferences, and the project. */
export function createProjectRoutes({ options, writer, connections }: LakeServices): Hono<LakeEnv> {
  const routes = new Hono<LakeEnv>()

  routes.get('/auth/id', (c) => c.json({ id: c.var.session.caller.id }))
  routes.post('/auth/logout', async (c) => {
    c.header('set-cookie', await options.signOut(c.var.session.headers))
    await connections.recheckAccess()
    return c.json({})
  })

  routes.get('/users/me', (c) => {
    const { id, name, email, role } = c.var.session.caller
    return c.json({ id, name, email, role: role.name, roles: [role], provider: PROJECT_ID })
  })
  routes.get('/users/me/keyvalue/:keys', (c) =>
    sendJobResult(
      c,
      writer.run('readPreferences', { userId: c.var.session.caller.id, keys: parseListParam(c, 'keys') }),
    ),
  )
  routes.put('/users/me/keyvalue', async (c) => {
    const body = await readRequestBody(c, LIMITS.preferenceBytes)
    return sendJobResult(c, writer.run('writePreferences', { userId: c.var.session.caller.id, body }))
  })
  routes.get('/users/:ids', async (c) => {
    const names = new Map(
      [c.var.session.caller, ...(await options.listUsers())].map(({ id, name }) => [id, name]),
    )
    // History can refer to deleted accounts, and the Studio needs a name for every author.
    const users = parseListParam(c, 'ids').map((id) => ({ id, displayName: names.get(id) ?? 'Unknown user' }))
    // client.users.getById() expects an object. The Studio accepts either.
    return c.json(users.length === 1 ? users[0] : users)
  })

  routes.get(`/projects/${PROJECT_ID}`, async (c) => {
    const members = (await options.listUsers()).map(({ id, role }) => ({ id, isRobot: false, roles: [role] }))
    return c.json({ id: PROJECT_ID, displayName: PROJECT_ID, organizationId: null, members })
  })
  routes.get(`/projects/${PROJECT_ID}/datasets/${DATASET_NAME}/acl`, (c) =>
    c.json(c.var.session.caller.grants),
  )

  for (const [path, responseBody] of Object.entries(STUB_RESPONSES))
    routes.get(path, (c) => c.json(responseBody))
  routes.post('/descriptors/claim', (c) =>
    c.json({
      synchronization: { type: 'complete' },
      expiresAt: new Date(Date.now() + DAY_MS),
      commitId: randomUUID(),
    }),
  )
  routes.post('/intake/batch', (c) => c.body(null, 204))

  return routes
}
