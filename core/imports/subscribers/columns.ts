import { normalizeCellText } from '#core/lib/text'

/**
 * What a column contains. `optIn` is true for those who consent; `optOut` and `bounced` are true for those who must get
 * no mail.
 */
export type ColumnRole =
  | 'email'
  | 'status'
  | 'optIn'
  | 'optOut'
  | 'bounced'
  | 'consentAt'
  | 'leftAt'
  /** Inferred from its values. It also marks subscribers, so a blank cell is not consent. */
  | 'inferredStatus'
  /** Inferred from its values. It marks only those who must get no mail, so a blank cell is ignored. */
  | 'inferredFlag'

const HEADING_PATTERNS: [ColumnRole, RegExp][] = [
  [
    'email',
    /^(subscriber|contact|member|customer|primary|your|adresse|direccionde|indirizzo)?(e?mails?|courriel|correo(electronico)?|epost)(1value|add?r(ess?(e|es)?)?|id|required)?$/,
  ],
  ['leftAt', /^leftat$/],
  [
    'optOut',
    /^(?!.*(link|url|token))(.*(unsub|opt(ed)?out)|(is|email|date)?(deleted|donot(e?mail|contact)|disabled|blacklisted|blocklisted|abgemeldet|desabonne|desinscrit))/,
  ],
  ['bounced', /^(clean(time|ed)|(is|hard)?bounced(at|on)?|suppressed)$/],
  [
    'status',
    /^(subscription|subscriber|member|email|newsletter|marketing|emailmarketing|emailsubscriber)?(status|statut)$/,
  ],
  [
    'optIn',
    /^(is|wants|receives?|gdpr|email|marketing|newsletter){0,2}(subscribed?(to(emails?|newsletter))?|opt(ed)?in|consent(ed|given)?|newsletter|permission|agreed?|einwilligung|consentement|abonnee?|active|accepts(email)?marketing)(status)?$/,
  ],
  [
    'consentAt',
    /^((consent|optin|confirm|confirmed|created|subscribed|subscription|signup|signedup|joined)(at|on|time|date)|date(added|joined|subscribed)?|joined|created|timestamp)$/,
  ],
]

export function findColumnRole(heading: string): ColumnRole | undefined {
  // Fast path for most data cells: a heading is short and contains no email address.
  if (heading.length > 60 || heading.includes('@')) return undefined
  const normalized = normalizeCellText(heading.replace(/\(.*\)/, ''))
  return HEADING_PATTERNS.find(([, pattern]) => pattern.test(normalized))?.[0]
}
