import { closeSync, openSync, readSync } from 'node:fs'

// The layout is in https://www.sqlite.org/fileformat.html#walformat
const WAL_HEADER_BYTES = 32
const FRAME_HEADER_BYTES = 24

/** Returns the numbers of the pages that the WAL of `databaseFile` holds. */
export function listWalPages(databaseFile: string, pageBytes: number): Set<number> {
  const pages = new Set<number>()
  const [header, frame] = [Buffer.alloc(WAL_HEADER_BYTES), Buffer.alloc(FRAME_HEADER_BYTES)]
  const descriptor = openSync(`${databaseFile}-wal`, 'r')
  try {
    readSync(descriptor, header)
    for (let position = WAL_HEADER_BYTES; ; position += FRAME_HEADER_BYTES + pageBytes) {
      const isComplete = readSync(descriptor, frame, { position }) === FRAME_HEADER_BYTES
      // A frame with other salts is left over from before the last checkpoint.
      if (!isComplete || !frame.subarray(8, 16).equals(header.subarray(16, 24))) return pages
      pages.add(frame.readUInt32BE(0))
    }
  } finally {
    closeSync(descriptor)
  }
}
