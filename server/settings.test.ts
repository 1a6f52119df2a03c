import { expect, test } from 'vitest'
import { parseSettings } from './settings'

test('blank values mean the defaults, and SITE_URL follows PORT', () => {
  expect(parseSettings({ PORT: ' 8080 ', HOST: '' })).toMatchObject({
    HOST: '127.0.0.1',
    SITE_URL: 'http://localhost:8080',
  })
  expect(parseSettings({ SITE_URL: 'HTTPS://News.Example.com/' }).SITE_URL).toBe('https://news.example.com')
})

test.each([
  ['PORT', '70000'],
  ['PORT', '80a'],
  ['HOST', 'localhost:3000'],
  ['SITE_URL', 'https://example.com/news'],
  ['TRUST_PROXY', 'true'],
  ['SOURCES', 'no'],
  ['SMTP_URL', 'user:hunter2@mail.example.com'],
  ['MAIL_FROM', 'News'],
  ['BULK_SMTP_URL', 'smtp://user:hunter2@bulk.example.com'],
  ['BULK_MAIL_FROM', 'News'],
])('%s=%s is rejected with an error that names the setting and the fix', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(
    new RegExp(`^${name} is not valid. Use (?!.*hunter2)`),
  )
})
