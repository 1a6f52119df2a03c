import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { requestAudienceApi } from './support/audience-api'
import { expect, test } from './support/fixtures'
import { RunningSite, TEST_PASSWORD } from './support/running-site'

const FIXTURE_DIRECTORY = join(import.meta.dirname, 'fixtures')

for (const name of readdirSync(FIXTURE_DIRECTORY).filter((file) => file.endsWith('.tar.gz'))) {
  test(`this release opens ${name} and restores the backup that it contains`, async () => {
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'cybersafe-'))
    execFileSync('tar', ['-xzf', join(FIXTURE_DIRECTORY, name), '-C', DATA_DIR])
    const site = await RunningSite.start({ DATA_DIR })
    try {
      expect(await site.fetchText('/article/kept')).toContain('A kept story')
      expect((await site.sendRequest('/article/first-slug')).headers.get('location')).toMatch(
        /\/article\/kept$/,
      )
      const body = new URLSearchParams({ email: 'admin@example.com', password: TEST_PASSWORD })
      expect((await site.sendRequest('/login', { method: 'POST', body })).headers.has('set-cookie')).toBe(
        true,
      )

      const client = await site.getClient('marketing')
      expect(await client.getDocument('drafts.unfinished')).toMatchObject({
        title: 'Story drafts.unfinished',
      })
      const [notesPath, imagePath] = await client.fetch('*[defined(assetId)] | order(_id).path')
      const headers = { authorization: `Bearer ${await site.getToken('marketing')}` }
      expect(await (await site.sendRequest(`/lake/${notesPath}`, { headers })).text()).toBe('Some notes')
      expect((await site.sendRequest(`/lake/${imagePath}?w=16`, { headers })).status).toBe(200)
      const historyPath = '/data/history/production/transactions/kept?effectFormat=mendoza'
      expect(await client.request({ uri: historyPath, json: false })).toContain('First title')

      expect((await (await requestAudienceApi(site, '/subscribers')).json()).subscribers).toMatchObject([
        { email: 'leaver@example.org', status: 'unsubscribed' },
        { email: 'reader@example.org', status: 'subscribed' },
      ])
      expect(await (await requestAudienceApi(site, '/enquiries')).text()).toContain('A question')

      if (name === 'data-folder-15.tar.gz')
        expect(readdirSync(join(DATA_DIR, 'backups'))).toContain('before-migration-16-lake-2.tar.gz')

      const restoreOptions = { settings: { DATA_DIR: join(DATA_DIR, 'elsewhere') } }
      const restoreResult = await site.runCommand(
        ['restore', join(DATA_DIR, 'backup.tar.gz')],
        restoreOptions,
      )
      expect(restoreResult).toMatchObject({ code: 0, stdout: expect.stringContaining('Covers the content') })
    } finally {
      await site.remove()
      rmSync(DATA_DIR, { recursive: true })
    }
  })
}
