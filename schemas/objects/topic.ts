import { withDefault } from '#schemas/model/field'
import { defineLineField } from '#schemas/model/scalars'

/** A free-text category. */
export const topicField = withDefault(
  defineLineField('Category', {
    description: 'The list page offers a filter for each category in use, so reuse the spelling.',
  }),
  'General',
)
