import type { Database } from '#core/db/database'
import { summarizeOutbox } from '#core/email/outbox'
import { findMassSuppression } from '#core/features/newsletter/suppressions'
import type { Finding } from './finding'

export async function* checkOutbox(db: Database): AsyncGenerator<Finding> {
  const { held: heldCount, pauseReason, problems: deliveryErrors } = await summarizeOutbox(db)
  if (pauseReason) yield ['failed', `The newsletter is paused until the relay accepts mail. ${pauseReason}`]
  if (heldCount > 0) yield ['warning', `Mail held: ${heldCount}. Send or discard it in the Studio.`]
  for (const { problem: errorMessage, count } of deliveryErrors)
    yield ['warning', `Mail that did not go: ${count}. ${errorMessage}`]
  const suppression = await findMassSuppression(db)
  if (suppression)
    yield [
      'warning',
      `${suppression.count} subscribers were marked undeliverable on ${suppression.day}. If the relay was at fault, restore them under Audience in the Studio.`,
    ]
}
