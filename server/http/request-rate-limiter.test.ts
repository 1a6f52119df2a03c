import { expect, test } from 'vitest'
import { RequestRateLimiter } from './request-rate-limiter'

test.each([
  ['203.0.113.9', false],
  ['2001:db8::', false],
  ['127.0.0.1', true],
  ['10.1.2.3', true],
])('above the rate limit, %s is allowed: %s', (client, isAllowed) => {
  const rateLimiter = new RequestRateLimiter(3)
  expect(Array.from({ length: 3 }, () => rateLimiter.consumeRequest(client))).not.toContain(false)
  expect([rateLimiter.consumeRequest(client), rateLimiter.consumeRequest('198.51.100.1')]).toEqual([
    isAllowed,
    true,
  ])
})
