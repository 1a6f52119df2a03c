import { LinkIcon } from '@sanity/icons'
import type { ReactNode } from 'react'
import { defineDocumentInspector, useSchema, type DocumentInspectorProps } from 'sanity'
import { formatNumber } from '#schemas/format-number'
import { useContentQuery } from '#studio/content-query'
import { DocumentList } from '#studio/ui/document-list'
import type { LinkedDocument } from '#studio/ui/edit-link'
import { MutedText } from '#studio/ui/layout'
import { SidePanel } from '#studio/ui/side-panel'

const TITLE = 'Incoming references'
const QUERY = `{
  "total": count(*[references($id)]),
  "latest": *[references($id)] | order(_updatedAt desc) [0...50] {
    "id": _id, "type": _type, "title": coalesce(title, name, term)
  }
}`

function ReferencesPanel({ documentId: id, onClose }: DocumentInspectorProps): ReactNode {
  const schema = useSchema()
  const result = useContentQuery<{ total: number; latest: LinkedDocument[] }>(QUERY, { id }, 'drafts')
  const { total = 0, latest } = typeof result === 'object' ? result : {}
  const getTypeTitle = ({ type }: LinkedDocument): string => schema.get(type)?.title ?? type
  // Page singletons have no title field, so the type's title is used.
  const documents = latest?.map((document) => ({
    ...document,
    title: document.title ?? getTypeTitle(document),
  }))

  return (
    <SidePanel title={TITLE} onClose={onClose}>
      {latest && total > latest.length && (
        <MutedText>{`${formatNumber(total)} documents refer to this one. These ${latest.length} were edited last.`}</MutedText>
      )}
      <DocumentList
        documents={result === 'failed' ? result : documents}
        emptyMessage="No document refers to this one."
        getCaption={getTypeTitle}
      />
    </SidePanel>
  )
}

/**
 * Replaces Sanity's inspector, which fetches and subscribes to every referring document, and freezes the tab when there
 * are thousands.
 */
export const incomingReferencesInspector = defineDocumentInspector({
  name: 'sanity/structure/incoming-references',
  component: ReferencesPanel,
  useMenuItem: () => ({ title: TITLE, icon: LinkIcon }),
})
