/** Client bundles import this file: keep it free of imports. */

export const SUBSCRIBER_STATUSES = {
  subscribed: 'Subscribed',
  pending: 'Not yet confirmed',
  unsubscribed: 'Unsubscribed',
  suppressed: 'Undeliverable',
} as const
export type SubscriberStatus = keyof typeof SUBSCRIBER_STATUSES

/** Issues on a page of the Newsletter tool. */
export const ISSUE_PAGE_SIZE = 50
