import type { DocumentInspectorsResolver } from 'sanity'
import { hasDetailPage } from '#schemas/document-paths'
import { incomingReferencesInspector } from './incoming-references'
import { sharingInspector } from './sharing'

export const resolveDocumentInspectors: DocumentInspectorsResolver = (builtIn, { documentType }) => [
  ...(hasDetailPage(documentType) ? [sharingInspector] : []),
  ...builtIn.filter(({ name }) => name !== incomingReferencesInspector.name),
  incomingReferencesInspector,
]
