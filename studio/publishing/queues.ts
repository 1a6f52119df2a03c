import { listTypesWithField, type TypeName } from '#schemas/index'
import { SCHEDULABLE_TYPES } from '#schemas/scheduling'

/** Documents in progress, listed in the structure tool and on the start page. `filter` takes the `$types` parameter. */
export interface DocumentQueue {
  title: string
  types: TypeName[]
  filter: string
}

export const REVIEW_QUEUE: DocumentQueue = {
  title: 'Waiting for review',
  types: listTypesWithField('readyForReview'),
  filter: '_type in $types && readyForReview == true',
}

export const SCHEDULED_QUEUE: DocumentQueue = {
  title: 'Scheduled',
  types: SCHEDULABLE_TYPES,
  filter: '_type in $types && dateTime(coalesce(publishedAt, startsAt)) > dateTime(now())',
}
