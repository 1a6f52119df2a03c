import type { Role } from '#schemas/roles'
import type { RunningSite } from './running-site'

/** Requests `path` under /staff/api/audience. Sends a POST if `body` is set: a string unchanged, an object as JSON. */
export async function requestAudienceApi(
  site: RunningSite,
  path: string,
  body?: object | string,
  role: Role = 'marketing',
): Promise<Response> {
  return site.sendRequest(`/staff/api/audience${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { authorization: `Bearer ${await site.getToken(role)}` },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  })
}
