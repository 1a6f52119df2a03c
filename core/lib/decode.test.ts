import { expect, test } from 'vitest'
import { decodeFile } from './decode'

const PADDING = 'a'.repeat(300_000)
const DECLARATION = '<?xml version="1.0" encoding="windows-1251"?>'

test.each([
  ['nothing', Buffer.alloc(0), ''],
  ['UTF-8', Buffer.from('Zoë'), 'Zoë'],
  ['UTF-8 with a byte-order mark', Buffer.from('\uFEFFZoë'), 'Zoë'],
  ['UTF-16 with a byte-order mark', Buffer.from('\uFEFFZoë', 'utf16le'), 'Zoë'],
  ['Windows-1252', Buffer.from('Zo\xeb\x92s \x805', 'latin1'), 'Zoë’s €5'],
  ['UTF-8 after much ASCII', Buffer.from(`${PADDING}é.`), `${PADDING}é.`],
  ['Windows-1252 after much ASCII', Buffer.from(`${PADDING}é.`, 'latin1'), `${PADDING}é.`],
  ['a declared encoding', Buffer.from(`${DECLARATION}\xc4\xe0`, 'latin1'), `${DECLARATION}Да`],
])('decodes %s', async (_name, bytes, expected) => expect(await decodeFile(bytes)).toBe(expected))
