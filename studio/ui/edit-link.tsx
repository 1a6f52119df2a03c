import type { ReactNode } from 'react'
import { IntentLink } from 'sanity/router'

export interface LinkedDocument {
  id: string
  type: string
  title?: string
}

export function EditLink({ id, type, title }: LinkedDocument): ReactNode {
  return (
    <IntentLink intent="edit" params={{ id: id.replace(/^drafts\./, ''), type }}>
      {title || 'Untitled'}
    </IntentLink>
  )
}
