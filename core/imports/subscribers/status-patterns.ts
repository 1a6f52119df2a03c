/** Each pattern matches a whole cell, after `normalizeCellText`. */
export const TRUE_PATTERN = /^(true|t|yes|y|1|10|x|on|ja|oui|si|wahr|vrai|verdadero)$/
export const FALSE_PATTERN = /^(false|f|no|n|0|00|off|nein|non|falsch|faux|falso)$/
export const EMPTY_PATTERN = /^(|na|null|none|nan)$/
export const SUBSCRIBED_PATTERN =
  /^(subscribed|active|confirmed|optedin|enabled|abonnee?|inscrite?|actif|angemeldet|abonniert|aktiv|suscrit[oa]|activ[oa])$/
/** Buttondown's subscriber types. Elsewhere they name a plan, so they do not identify a status column. */
export const SUBSCRIBED_TIER_PATTERN = /^(regular|premium|gifted)$/
export const UNSUBSCRIBED_PATTERN =
  /^(unsub(scribed?)?|opt(ed)?out|donot(e?mail|contact)|complained|abgemeldet|desabonnee?|desinscrite?)$/
export const INACTIVE_PATTERN =
  /^(cancell?ed|inactive|removed|deleted|archived|blocked|bl(o|a)cklisted|disabled)$/
export const BOUNCED_PATTERN = /^(cleaned|(hard)?bounced|suppressed|undeliverable)$/
export const UNCONFIRMED_PATTERN =
  /^(pending|(un|not)(confirmed|activated|verified)|(non|not|never)subscribed|nonabonnee?|transactional)$/

export function isStatusWord(word: string): boolean {
  return [
    SUBSCRIBED_PATTERN,
    UNSUBSCRIBED_PATTERN,
    INACTIVE_PATTERN,
    BOUNCED_PATTERN,
    UNCONFIRMED_PATTERN,
  ].some((pattern) => pattern.test(word))
}
