import * as z from 'zod'

export interface DeliveryFailure {
  /**
   * - `refused`: the relay says that the recipient does not exist.
   * - `deferred`: this message was not accepted, and may be later.
   * - `throttled`: the relay asks for a lower rate.
   * - `unconfirmed`: the whole message was transmitted and no reply came, so it may have been delivered.
   * - `outage`: no message can be sent for now.
   */
  outcome: 'refused' | 'deferred' | 'throttled' | 'unconfirmed' | 'outage'
  /** The error message, with email addresses redacted so that it can be logged. */
  problem: string
  /** A 4xx reply that names no cause specific to the recipient. Several in a row indicate throttling. */
  mayBeThrottling?: boolean
}

/** How far an SMTP transaction got. `transmitted` means that the whole message was written to the socket. */
export type SmtpStage = 'connecting' | 'envelope' | 'transmitted'

const OUTCOME_WITHOUT_RESPONSE = {
  connecting: 'outage',
  envelope: 'deferred',
  transmitted: 'unconfirmed',
} as const

const smtpErrorSchema = z
  .object({
    command: z.string().optional(),
    response: z.string().optional(),
    responseCode: z.number().optional(),
  })
  .catch({})

/**
 * Relays also respond to RCPT TO with 5xx for sender-side errors. Treating those as hard bounces would suppress every
 * subscriber.
 */
const SENDER_ERROR_TEXT =
  /relay(ing| access| not| denied)|to relay|rcpthosts|\bauth\b|authenticat|your account|sender|quota|limit|spam|block|policy|access denied|prohibit|authori[sz]|reputation/i
/** RFC 3463: a bad mailbox, domain or syntax, a moved mailbox, or a null MX. */
const UNKNOWN_RECIPIENT_STATUS = /^5\.1\.([1-36]|10)$/
/** Statuses that prove nothing without the text. Relays also use 5.2.1 for the sender's own account. */
const AMBIGUOUS_STATUS = /^5\.(0\.0|1\.0|2\.1|5\.0)$/
const UNKNOWN_RECIPIENT_TEXT =
  /\b(no such|unknown|invalid) (user|recipient|mailbox)|\bno mailbox|\b(user|recipient|mailbox|tried to reach) (is )?(unknown|not found|does not exist|disabled|inactive)/i
const THROTTLING_TEXT =
  /throttl|\brate\b|ratelimit|too (fast|quickly)|slow down|too many (\w+ )?(messages|e?mails|connections|requests)|per (second|minute|hour)/i
/** An address or mailbox status, or greylisting. */
const RECIPIENT_SPECIFIC_TEXT = /^\d{3}[ -]\d\.[12]\.|gr[ae]ylist/i
/** A restarting relay sends this on every open connection at once, which must not lower the rate. */
const SHUTDOWN_TEXT = /shut(ting)? ?down|service (not |un)available/i

function isUnknownRecipient(code: number, responseText: string): boolean {
  if (code < 500 || SENDER_ERROR_TEXT.test(responseText)) return false
  const status = /^\d{3}[ -](\d\.\d{1,3}\.\d{1,3})\b/.exec(responseText)?.[1] ?? '5.0.0'
  return (
    UNKNOWN_RECIPIENT_STATUS.test(status) ||
    (AMBIGUOUS_STATUS.test(status) && UNKNOWN_RECIPIENT_TEXT.test(responseText))
  )
}

function redactEmailAddresses(text: string): string {
  return text.slice(0, 1_000).replace(/\S*@\S*/g, '[address]')
}

export function getRedactedErrorMessage(error: unknown): string {
  return redactEmailAddresses(error instanceof Error ? error.message : String(error)).slice(0, 300)
}

/** If `stage` is unknown, the message may have been transmitted. */
export function parseDeliveryFailure(error: unknown, stage: SmtpStage = 'transmitted'): DeliveryFailure {
  const { command, response = '', responseCode } = smtpErrorSchema.parse(error)
  const problem = getRedactedErrorMessage(error)
  if (!responseCode) return { outcome: OUTCOME_WITHOUT_RESPONSE[stage], problem }

  const responseText = redactEmailAddresses(response)
  const isRecipientSpecific = RECIPIENT_SPECIFIC_TEXT.test(responseText)
  if (!isRecipientSpecific && THROTTLING_TEXT.test(responseText)) return { outcome: 'throttled', problem }
  const mayBeThrottling = responseCode < 500 && !isRecipientSpecific && !SHUTDOWN_TEXT.test(responseText)
  const isAboutMessage = (command === 'RCPT TO' || command === 'DATA') && responseCode !== 421
  if (!isAboutMessage) return { outcome: 'outage', problem, mayBeThrottling }
  if (command === 'RCPT TO' && isUnknownRecipient(responseCode, responseText))
    return { outcome: 'refused', problem }
  return { outcome: 'deferred', problem, mayBeThrottling }
}
