/** The exact expressions that the Studio's lists and queues sort and filter by, so that none scans all documents. */
export const STUDIO_INDEXES = [
  'dateTime(publishedAt)',
  'lower(title)',
  '_createdAt',
  'readyForReview',
  'dateTime(coalesce(publishedAt, startsAt))',
  'sample',
  // For scripts, which sort by the plain fields.
  'publishedAt',
  'title',
]
