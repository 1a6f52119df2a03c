import type { ReactNode } from 'react'
import { formatLocalDateTime } from '#schemas/objects/publication'
import { useContentQuery } from '#studio/content-query'
import type { DocumentQueue } from '#studio/publishing/queues'
import { DocumentList } from '#studio/ui/document-list'
import type { LinkedDocument } from '#studio/ui/edit-link'
import { Panel } from '#studio/ui/layout'

interface Props {
  queue: DocumentQueue
  /** `drafts` for documents being edited; `published` for the versions that the site serves. */
  perspective: 'drafts' | 'published'
  /** A GROQ expression for the date to display and sort by. */
  date: string
  dateLabel: string
}

export function QueuePanel({
  queue: { title, filter, types },
  perspective,
  date,
  dateLabel,
}: Props): ReactNode {
  const query = `*[${filter}]{"id": _id, "type": _type, title, "date": ${date}} | order(date) [0...20]`
  const documents = useContentQuery<(LinkedDocument & { date: string })[]>(query, { types }, perspective)
  return (
    <Panel title={title}>
      <DocumentList
        documents={documents}
        emptyMessage="Nothing at the moment."
        getCaption={(document) => `${dateLabel} ${formatLocalDateTime(document.date)}`}
      />
    </Panel>
  )
}
