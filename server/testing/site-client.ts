import { setTimeout as sleep } from 'node:timers/promises'
import { createClient, type SanityClient } from '@sanity/client'
import type { Role } from '#schemas/roles'

export const TEST_PASSWORD = 'correct horse battery staple'

/** Uses a test site over HTTP, whether it runs in this process or in another. */
export abstract class SiteClient {
  private readonly tokens = new Map<Role, Promise<string>>()
  private readonly accounts = new Map<string, Promise<unknown>>()

  constructor(readonly url: string) {}

  protected abstract createToken(role: Role): Promise<string>

  /** Creates an account whose password is TEST_PASSWORD. */
  protected abstract createAccount(email: string, role: Role): Promise<unknown>

  /** Redirects are not followed. */
  sendRequest(path: string, init?: RequestInit): Promise<Response> {
    return fetch(this.url + path, { redirect: 'manual', ...init })
  }

  async fetchText(path: string): Promise<string> {
    return (await this.sendRequest(path)).text()
  }

  async fetchJson<ResponseBody>(path: string, init?: RequestInit): Promise<ResponseBody> {
    return (await this.sendRequest(path, init)).json() as Promise<ResponseBody>
  }

  getToken(role: Role): Promise<string> {
    const token = this.tokens.get(role) ?? this.createToken(role)
    this.tokens.set(role, token)
    return token
  }

  async getClient(role: Role = 'admin'): Promise<SanityClient> {
    const connection = {
      apiHost: `${this.url}/lake`,
      projectId: 'local',
      dataset: 'production',
      useProjectHostname: false,
    }
    return createClient({
      ...connection,
      apiVersion: '2025-02-19',
      useCdn: false,
      maxRetries: 0,
      token: await this.getToken(role),
    })
  }

  /** Returns the email address of an account with `role` and TEST_PASSWORD, creating it on first use. */
  async ensureAccount(role: Role, name: string = role): Promise<string> {
    const email = `${name}@example.com`
    if (!this.accounts.has(email)) this.accounts.set(email, this.createAccount(email, role))
    await this.accounts.get(email)
    return email
  }

  /** Returns a Cookie header for a new session. */
  async createSessionCookie(role: Role, name?: string): Promise<string> {
    const body = new URLSearchParams({ email: await this.ensureAccount(role, name), password: TEST_PASSWORD })
    const response = await this.sendRequest('/login', { method: 'POST', body })
    return response.headers.get('set-cookie')?.split(';')[0] ?? ''
  }

  /** Waits until all earlier writes are publicly visible. Changes sync in order, so it waits for a marker document. */
  async waitForSync(): Promise<void> {
    const title = `marker-${Math.random()}`
    await (await this.getClient()).createOrReplace({ _id: 'marker', _type: 'tip', title })
    const headers = { authorization: `Bearer ${await this.getToken('admin')}` }
    // A tip with no `story` field fails validation, so it appears in /staff/api/problems and on no page.
    while (!(await (await this.sendRequest('/staff/api/problems', { headers })).text()).includes(title))
      await sleep(5)
  }

  async publish(...documents: { _id: string; _type: string }[]): Promise<void> {
    const transaction = (await this.getClient()).transaction()
    for (const document of documents) transaction.createOrReplace(document)
    await transaction.commit()
    await this.waitForSync()
  }

  /** Deletes all content, including the starter content. */
  async deleteAllContent(): Promise<void> {
    await (
      await this.getClient()
    ).delete({ query: '*[!(_id in path("cybersafe.**")) && !(_id in path("_.**"))]' })
    await this.waitForSync()
  }
}
