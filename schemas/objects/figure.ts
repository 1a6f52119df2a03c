import { defineRowField } from '#schemas/model/composites'
import { optional, type ValueOf } from '#schemas/model/field'
import {
  defineBooleanField,
  defineLineField,
  defineNumberField,
  defineUrlField,
  optionalIgnoringInvalid,
} from '#schemas/model/scalars'

export const figuresConfirmedField = defineBooleanField('We have checked these figures', {
  description: 'Until you tick this, the site marks them as samples.',
})

/** A claim or statistic, such as "150+ experts". */
export const figureRow = defineRowField(
  'figure',
  'Figure',
  {
    value: defineLineField('Figure', { description: 'As it should read, for example 150+.' }),
    label: defineLineField('What it counts'),
    source: optional(defineLineField('Source')),
    sourceUrl: optionalIgnoringInvalid(defineUrlField('Link to the source')),
    asOf: optional(defineLineField('Date of the figure', { description: 'For example May 2025.' })),
    confirmed: figuresConfirmedField,
  },
  { preview: { select: { title: 'value', subtitle: 'label' } } },
)
export type Figure = ValueOf<typeof figureRow>

export const ratingField = optional(defineNumberField('Rating out of 5', [0, 5]))
