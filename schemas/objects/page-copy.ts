import { defineListField, defineRowField, defineSectionField } from '#schemas/model/composites'
import { optional, withDefault, type Field, type ValueOf } from '#schemas/model/field'
import { defineLineField, defineLinkField, defineParagraphField } from '#schemas/model/scalars'

export interface Heading {
  title: string
  text: string | undefined
}

/** The heading of a page or page section, and the text under it. */
export function defineHeadingField(defaultTitle: string, label: string = defaultTitle): Field<Heading> {
  return defineSectionField(label, {
    title: withDefault(defineLineField('Heading'), defaultTitle),
    text: optional(defineParagraphField('Text under the heading')),
  })
}

/** A link rendered as a button or card. */
const linkCardRow = defineRowField(
  'signpost',
  'Link',
  {
    title: defineLineField('Words'),
    text: optional(defineParagraphField('Description', { rows: 2 })),
    href: defineLinkField('Leads to'),
  },
  { preview: { select: { title: 'title', subtitle: 'href' } } },
)
export type LinkCardData = ValueOf<typeof linkCardRow>

export function defineLinkCardsField(title: string, description?: string): Field<LinkCardData[]> {
  return defineListField(title, linkCardRow, { description })
}
