import { readFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { erasePersonalData } from '#core/features/audience/erase'
import { openDatabase } from '#core/migrations/open-database'
import { createTemporaryPath } from '#core/testing/catalog'
import { scrubWal } from './scrub'

const EMAIL = 'reader-500@example.org'
const DETAILS = [EMAIL, '+1 555 0100', 'A private question']

/** Written without `secure_delete`, as earlier releases did, and with enough rows to split pages. */
async function createSite() {
  const file = createTemporaryPath('site.sqlite')
  const db = await openDatabase(file)
  const otherConnection = new Sqlite(file)
  onTestFinished(() => db.destroy().then(() => void otherConnection.close()))
  const insert = otherConnection.prepare(
    "INSERT INTO subscribers (email, status, source, leaveToken) VALUES (?, 'pending', '/', ?)",
  )
  otherConnection.transaction(() => {
    for (let index = 0; index < 2_000; index += 1) insert.run(`reader-${index}@example.org`, String(index))
  })()
  otherConnection.exec("UPDATE subscribers SET status = 'subscribed'")
  otherConnection
    .prepare(
      `INSERT INTO enquiries (id, status, receivedAt, dueAt, statusAt, firstName, lastName, inquiryType, subject, email, phone, message)
       VALUES ('1', 'new', '', '', '', '', '', '', '', ?, ?, ?)`,
    )
    .run(DETAILS)
  const findDetails = () =>
    DETAILS.filter((text) => [file, `${file}-wal`].some((path) => readFileSync(path).includes(text)))
  return { db, other: otherConnection, findDetails }
}

test('an erased address and its enquiry are in the bytes of neither the database nor its WAL', async () => {
  const { db, findDetails } = await createSite()
  expect(findDetails()).toEqual(DETAILS)
  await erasePersonalData(db, EMAIL)
  expect(findDetails()).toEqual([])
})

test('an erasure does not wait for a concurrent reader, and is completed after it', async () => {
  const { db, other: otherConnection, findDetails } = await createSite()
  otherConnection.exec('BEGIN; SELECT * FROM subscribers')
  await erasePersonalData(db, EMAIL)
  expect(findDetails()).toEqual(DETAILS)
  otherConnection.exec('COMMIT')
  await scrubWal(db)
  expect(findDetails()).toEqual([])
})
