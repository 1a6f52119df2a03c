import { expect, test } from 'vitest'
import { getSecurityHeaders, listSiteOrigins } from './security'

test('a public site has one origin, and HSTS', () => {
  const settings = { SITE_URL: 'https://news.example.com' }
  expect(listSiteOrigins(settings)).toEqual([settings.SITE_URL])
  expect(getSecurityHeaders(settings)).toHaveProperty('strict-transport-security')
})
