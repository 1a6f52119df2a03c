import { defineListField, defineRowField, defineSectionField } from '#schemas/model/composites'
import { optional, withDefault, type Field, type ValueOf } from '#schemas/model/field'
import {
  defineBooleanField,
  defineEnumField,
  defineLineField,
  defineParagraphField,
} from '#schemas/model/scalars'
import { MESSAGE_KINDS, MESSAGE_PARTS } from './options'

const HOSTNAME_PATTERN = /(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}/gu
const RESERVED_DOMAIN_PATTERN = /(?:^|\.)(?:example\.(?:com|net|org)|example|test|invalid)$/i
const RESERVED_DOMAIN_MESSAGE =
  'Use a name that nobody can own: one that ends in .example, or example.com, .net or .org.'

/** Whether `emailOrUrl` contains only domains that RFC 2606 reserves for examples. */
export function usesReservedDomain(emailOrUrl: string): boolean {
  const [host = ''] = emailOrUrl
    .replace(/^\w+:\/\//, '')
    .replace(/^[^/]*@/, '')
    .split(/[/?#]/)
  return (host.match(HOSTNAME_PATTERN) ?? []).every((name) => RESERVED_DOMAIN_PATTERN.test(name))
}

function defineReservedDomainField(title: string, description: string): Field<string | undefined> {
  const isValid = (value: unknown): boolean =>
    typeof value !== 'string' || usesReservedDomain(value.slice(0, 1_000))
  return optional(
    defineLineField(title, {
      description,
      checks: [(rule) => rule.custom((value) => isValid(value) || RESERVED_DOMAIN_MESSAGE)],
    }),
  )
}

function defineClueField(title: string): Field<string | undefined> {
  return optional(
    defineParagraphField(title, { rows: 2, description: 'Shown only after the reader has answered.' }),
  )
}

const messagePartRow = defineRowField(
  'messagePart',
  'Part',
  {
    kind: withDefault(defineEnumField('Kind', MESSAGE_PARTS), 'paragraph'),
    text: defineParagraphField('Words', { rows: 2 }),
    target: defineReservedDomainField(
      'Where a link really leads',
      'Readers can inspect it. It is never opened.',
    ),
    clue: defineClueField('Clue'),
  },
  { preview: { select: { title: 'text', subtitle: 'clue' } } },
)

export const messageField = defineSectionField(
  'Message to inspect',
  {
    kind: withDefault(defineEnumField('Shown as', MESSAGE_KINDS), 'email'),
    genuine: defineBooleanField('This message is genuine'),
    sender: optional(defineLineField('Name of the sender or site')),
    address: defineReservedDomainField('Address', 'The e-mail address, phone number or web address.'),
    addressClue: defineClueField('Clue in the sender or address'),
    subject: optional(defineLineField('Subject or heading')),
    parts: defineListField('The message, part by part', messagePartRow),
  },
  {
    description: 'Optional. It shows once it has at least one part.',
    options: { collapsible: true, collapsed: true },
  },
)
export type ChallengeMessage = ValueOf<typeof messageField>
