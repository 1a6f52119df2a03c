import { expect, test } from 'vitest'
import { filterThreatsByCve } from './cves'

test('a threat matches a whole CVE id in its title, description or indicators, unless it is a KEV entry', () => {
  const threats = [
    { id: 'title', title: 'Patch cve-2026-1234' },
    { id: 'description', description: 'See CVE\u20132026\u20131234.' },
    { id: 'indicator', indicators: ['CVE-2026-1234'] },
    { id: 'longer id', title: 'CVE-2026-12345' },
    { id: 'kev', title: 'CVE-2026-1234', origin: 'kev' },
  ].map((fields) => ({ origin: 'editors', title: '', description: '', indicators: [], ...fields }))
  expect(filterThreatsByCve(threats, 'CVE-2026-1234').map(({ id }) => id)).toEqual([
    'title',
    'description',
    'indicator',
  ])
})
