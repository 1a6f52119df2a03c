import { getSingleton } from '#core/catalog/content'
import { buildEmailMessage } from '#core/email/build-message'
import type { EmailBuilder } from '#core/email/delivery'
import { DAY, getIsoTimeAfter } from '#core/lib/time'
import { createTextBlock } from '#core/pdf/document'
import { CONFIRMATION_TTL_MS } from './subscription'

export const buildConfirmationEmail: EmailBuilder = async (site, recipient) => {
  // The link's TTL starts at send time, however long the message was queued.
  const request = await site.db
    .updateTable('confirmations')
    .set({ expiresAt: getIsoTimeAfter(CONFIRMATION_TTL_MS) })
    .where('email', '=', recipient)
    .returning('token')
    .executeTakeFirst()
  if (!request) return undefined
  const { confirmation } = getSingleton(site.content, 'newsletterPage')
  return buildEmailMessage(site, {
    subject: confirmation.subject,
    blocks: [createTextBlock(confirmation.text)],
    button: { label: 'Confirm my subscription', href: `/newsletter/confirm/${request.token}` },
    footer: [
      `The link works for ${CONFIRMATION_TTL_MS / DAY} days. If you did not ask for this, do nothing and you will get no newsletter.`,
    ],
  })
}
