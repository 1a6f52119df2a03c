import { RunningSite } from './running-site'

/**
 * Starts a site that fetches only from the fake server at `host`. The real starter sources are deleted while SOURCES is
 * still off.
 */
export async function startSiteWithSourceHost(host: string): Promise<RunningSite> {
  const site = await RunningSite.start()
  await (await site.getClient()).delete({ query: '*[_type in ["feedSource", "threatSource"]]' })
  await site.waitForSync()
  await site.kill('SIGTERM')
  Object.assign(site.settings, { SOURCES: 'on', SOURCES_ALLOW_HOSTS: host })
  await site.start()
  return site
}

export async function fetchJsonAsEditor<ResponseBody>(
  site: RunningSite,
  path: string,
  init?: RequestInit,
): Promise<ResponseBody> {
  const headers = { authorization: `Bearer ${await site.getToken('editor')}` }
  return site.fetchJson<ResponseBody>(`/staff/api${path}`, { ...init, headers })
}
