import type { RichText } from '#schemas/objects/rich-text'

export interface EmailMessage {
  subject: string
  html: string
  text: string
  replyTo?: { name: string; address: string }
  unsubscribeUrl?: string
  attachment?: { name: string; bytes: Uint8Array }
}

export interface MailLink {
  label: string
  /** A path on this site, or an absolute URL. */
  href: string
}

/** The content of an email message. Every string is plain text, never markup. */
export interface EmailContent {
  subject: string
  preheader?: string
  blocks: RichText
  button?: MailLink
  footer?: (string | MailLink)[]
}
