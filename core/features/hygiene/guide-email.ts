import { getSingleton } from '#core/catalog/content'
import { buildEmailMessage } from '#core/email/build-message'
import type { EmailBuilder } from '#core/email/delivery'
import { createTextBlock } from '#core/pdf/document'
import { buildHygieneGuide, GUIDE_FILE_BASENAME, type GuideRequest } from './guide'

export const buildGuideEmail: EmailBuilder = async (site, _recipient, details) => {
  const request = details as GuideRequest
  const { mail } = getSingleton(site.content, 'hygienePage')
  const { bytes } = await site.pdfRenderer.renderPdf(buildHygieneGuide(site, request), {
    isPersonalized: true,
  })
  const message = await buildEmailMessage(site, {
    subject: mail.subject,
    blocks: [createTextBlock(request.name ? `Hello ${request.name},` : 'Hello,'), createTextBlock(mail.text)],
    button: { label: 'Take the self-check again', href: '/cyber-hygiene' },
    footer: ['Someone asked for this guide on our site. It has not subscribed you to anything.'],
  })
  return { ...message, attachment: { name: `${GUIDE_FILE_BASENAME}.pdf`, bytes } }
}
