import { expect, test } from 'vitest'
import { formatLicenseNotices } from './license-notices.js'

test('lists each bundled package once, with its licence text, and no project file', () => {
  const notices = formatLicenseNotices([
    'core/lib/time.ts',
    'node_modules/react/index.js',
    'node_modules/react/dist/node_modules/vendored/index.js',
    '\0/checkout/node_modules/react/cjs/react.production.js?commonjs-exports',
    'node_modules/@fontsource/source-serif-4/files/font.woff2',
  ])
  expect(notices.match(/^\S+(?= [\d.]+ \(.+\)$)/gm)).toEqual(['@fontsource/source-serif-4', 'react'])
  expect(notices).toContain('SIL OPEN FONT LICENSE')
  expect(notices).toContain('Permission is hereby granted')
})
