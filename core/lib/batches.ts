import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises'

/** Rows per statement: few enough not to delay requests on the main thread. */
export const BATCH_ROW_COUNT = 500
const MAX_PAUSE_MS = 15

export function* splitIntoBatches<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size)
}

/** A request takes several event loop iterations, so this sleeps for half the time elapsed since `startTime`. */
export function pauseForRequests(startTime: number): Promise<void> {
  return sleep(Math.min((performance.now() - startTime) / 2, MAX_PAUSE_MS))
}

/** SQLite runs on the main thread, so this pauses between batches to let requests run. */
export async function* iterateBatches<Item>(items: Item[], size = BATCH_ROW_COUNT): AsyncGenerator<Item[]> {
  for (const batch of splitIntoBatches(items, size)) {
    const startTime = performance.now()
    yield batch
    await pauseForRequests(startTime)
  }
}

export async function forEachBatch<Item>(
  items: Item[],
  size: number,
  processBatch: (batch: Item[]) => unknown,
): Promise<void> {
  // Producing `items` has often blocked the main thread already.
  if (items.length > 0) await yieldToEventLoop()
  for await (const batch of iterateBatches(items, size)) await processBatch(batch)
}

/**
 * Reads all rows, yielding to the event loop between pages. `readPage` returns the rows after `afterId`, in id order.
 */
export async function readAllPages<Row extends { id: string }>(
  readPage: (afterId: string) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = []
  for (
    let pageRows = await readPage('');
    pageRows.length > 0;
    pageRows = await readPage(rows.at(-1)?.id ?? '')
  ) {
    rows.push(...pageRows)
    await yieldToEventLoop()
  }
  return rows
}
