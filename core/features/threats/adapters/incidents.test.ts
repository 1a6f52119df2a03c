import { expect, test } from 'vitest'
import { detectFileKind } from '#core/imports/sources/file-kind'
import { MAX_INCIDENT_COUNT, parseIncidents } from './incidents'

const parseFile = (text) => parseIncidents(text, '2026-09-01T00:00:00.000Z')

test.each([',', ';', '\t', '|'])('reads a spreadsheet with title rows and the delimiter %j', (delimiter) => {
  const rows = [
    ['Incidents of 2026'],
    [],
    ['"Loss, in euros"', ' Country', 'TYPE', 'Date', 'Verified', 'Severity', 'City'],
    ['1', 'deu', 'Data Breach', '1 Aug 2026', 'TRUE', 'High', 'Köln'],
    ['', '', '', '', '', '', ''],
    ['2', 'UK', 'DDoS', '2026/08/02', 'N/A', '-'],
    ['3', 'NA', 'malware', '2026-08-03T10:00:00+02:00'],
  ]
  const text = rows.map((cells) => cells.join(delimiter)).join('\r\n')
  expect(detectFileKind(Buffer.from(text))).toBe('incidents')
  expect(parseFile(text)).toMatchObject({
    skipped: [],
    rows: [
      {
        country: 'DE',
        type: 'data-breach',
        date: '2026-08-01T00:00:00.000Z',
        verified: true,
        severity: 'high',
        city: 'Köln',
      },
      { country: 'GB', type: 'ddos', date: '2026-08-02T00:00:00.000Z', verified: false, severity: 'medium' },
      { country: 'NA', date: '2026-08-03T08:00:00.000Z' },
    ],
  })
})

test.each([
  ['01/02/2026,ddos,GB,', /2026-08-07, not "01\/02\/2026"/],
  [',ddos,GB,', /date.*Expected a value/],
  ['2026-02-30,ddos,GB,', /not "2026-02-30"/],
  ['2027-01-01,ddos,GB,', /future/],
  ['2026-01-01,fraud,GB,', /one of malware.*not "fraud"/],
  ['2026-01-01,ddos,Atlantis,', /not "Atlantis"/],
  ['2026-01-01,ddos,GB,probably', /yes or no, not "probably"/],
])('skips %s, with its row number and the cause', (row, reason) => {
  const { rows, skipped } = parseFile(`Title\ndate,type,country,verified\n2026-01-01,ddos,FR,\n\n${row}`)
  expect([rows.length, skipped]).toEqual([1, [{ item: 'row 5', reason: expect.stringMatching(reason) }]])
})

test.each([
  ['a missing column', 'date,country\n2026-01-01,GB', /columns date, type, country/],
  ['a repeated column', 'date,type,country,Date\n2026-01-01,ddos,GB,2026-01-02', /two columns named date/],
  ['a truncated row', 'date,type,country\n2026-01-01,dd', /incomplete/],
  ['too many rows', `date,type,country\n${'a,b,c\n'.repeat(MAX_INCIDENT_COUNT + 1)}`, /more than 20,000/],
])('rejects a file with %s', (_name, text, message) => expect(() => parseFile(text)).toThrow(message))

test.each([
  'Email,Date,Type,Country\na@x.org,,,',
  'Contact,Date,Country\na@x.org,,',
  '{"a":["date","type","country"]}',
])('%j is not a file of incidents', (text) => expect(detectFileKind(Buffer.from(text))).toBeUndefined())

test.each([
  [
    ['01/02/2026', '23/07/2026'],
    ['2026-02-01', '2026-07-23'],
  ],
  [
    ['1/2/2026 9:30', '7/23/2026'],
    ['2026-01-02', '2026-07-23'],
  ],
  [
    ['01.02.2026', '23.07.2026'],
    ['2026-02-01', '2026-07-23'],
  ],
  [
    ['23/07/2026', '07/23/2026', '2026-01-01', '2026-01-02'],
    ['2026-01-01', '2026-01-02'],
  ],
])('infers the order of day and month in %j only if it is unambiguous', (dates, expected) => {
  const { rows } = parseFile(`date,type,country\n${dates.map((date) => `${date},ddos,GB`).join('\n')}`)
  expect(rows.map(({ date }) => date.slice(0, 10))).toEqual(expected)
})
