import { expect, test } from 'vitest'
import { findProxyError, getClientIp } from './client-ip'

const createRequest = (remoteAddress, headers = {}, url = '/news') => ({
  url,
  headers,
  socket: { remoteAddress },
})

test('only as many forwarded addresses are trusted as there are trusted proxies', () => {
  const request = {
    headers: { 'x-forwarded-for': 'claimed, 192.0.2.1' },
    socket: { remoteAddress: '127.0.0.1' },
  }
  expect([0, 1].map((proxyCount) => getClientIp(request, proxyCount))).toEqual(['127.0.0.1', '192.0.2.1'])
  expect(getClientIp({ ...request, headers: {} }, 1)).toBe('127.0.0.1')
})

test.each([
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::'],
  ['[2001:db8::1]:443', '2001:db8::'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:50123', '192.0.2.1'],
])('%s counts as the client %s', (forwarded, expectedIp) => {
  expect(getClientIp({ headers: { 'x-forwarded-for': forwarded }, socket: {} }, 1)).toBe(expectedIp)
})

test.each([
  ['127.0.0.1', { 'x-forwarded-for': '198.51.100.7, 192.0.2.1' }, '192.0.2.1'],
  ['::ffff:127.0.0.1', { 'x-forwarded-for': '192.0.2.1, 127.0.0.1' }, '192.0.2.1'],
  ['::1', { 'x-real-ip': '192.0.2.1' }, '192.0.2.1'],
  ['::1', { forwarded: 'for=198.51.100.7, For="[2001:db8::1]:80";proto=https' }, '2001:db8::'],
  ['127.0.0.1', { 'x-forwarded-for': '192.0.2.1', 'x-real-ip': '198.51.100.7' }, '192.0.2.1'],
  ['127.0.0.1', {}, '127.0.0.1'],
  ['203.0.113.9', { 'x-forwarded-for': '192.0.2.1' }, '203.0.113.9'],
  ['10.0.0.2', { 'x-forwarded-for': '192.0.2.1' }, '10.0.0.2'],
])('with TRUST_PROXY unset, a request from %s with %j is from %s', (peer, headers, expected) => {
  expect(getClientIp(createRequest(peer, headers), undefined)).toBe(expected)
})

test('a proxy that hides its clients is reported, and one that identifies them is not', () => {
  const settings = { SITE_URL: 'https://news.example.com' }
  const headers = { 'x-forwarded-for': '192.0.2.1' }
  expect(findProxyError(createRequest('127.0.0.1', headers), settings)).toBeUndefined()
  expect(findProxyError(createRequest('127.0.0.1', {}, '/healthz'), settings)).toBeUndefined()
  expect(findProxyError(createRequest('127.0.0.1'), { SITE_URL: 'http://localhost:3000' })).toBeUndefined()
  expect(findProxyError(createRequest('127.0.0.1'), settings)).toMatch(/no X-Forwarded-For/)
  expect(findProxyError(createRequest('10.0.0.2', headers), settings)).toMatch(/Set TRUST_PROXY/)
  expect(findProxyError(createRequest('127.0.0.1', headers), { ...settings, TRUST_PROXY: 0 })).toMatch(
    /Set TRUST_PROXY/,
  )
})
