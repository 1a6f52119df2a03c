import { ClientError } from '@sanity/client'
import { splitIntoBatches } from '#core/lib/batches'

/** Returns true if the CMS rejected the payload, as opposed to a server, authorization or rate limit error. */
export function isRejection(error: unknown): error is ClientError {
  return error instanceof ClientError && ![401, 403, 429].includes(error.statusCode)
}

/** Calls `processBatch` with all `items`. If the CMS rejects them, bisects until the invalid item is isolated. */
export async function runWithBisection<Item>(
  items: Item[],
  processBatch: (batch: Item[]) => Promise<void>,
  onRejected: (item: Item, error: ClientError) => void = (_item, error) => {
    throw error
  },
): Promise<void> {
  if (items.length === 0) return
  try {
    await processBatch(items)
  } catch (error) {
    if (!isRejection(error)) throw error
    if (items.length === 1) return onRejected(items[0] as Item, error)
    for (const half of splitIntoBatches(items, Math.ceil(items.length / 2)))
      await runWithBisection(half, processBatch, onRejected)
  }
}
