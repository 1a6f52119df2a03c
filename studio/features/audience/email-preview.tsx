import { Card, Stack } from '@sanity/ui'
import { useState, type ReactNode } from 'react'
import { ToggleGroup } from '#studio/ui/toggle-group'

const VIEW_LABELS = { wide: 'Computer', narrow: 'Phone', text: 'Plain text' }

/** Renders an email message as its recipient would see it. */
export function EmailPreview({ html, text }: { html: string; text: string }): ReactNode {
  const [view, setView] = useState<keyof typeof VIEW_LABELS>('wide')
  return (
    <Stack gap={3}>
      <ToggleGroup options={VIEW_LABELS} value={view} onChange={setView} />
      <Card border radius={2} overflow="hidden" style={{ maxWidth: view === 'narrow' ? 375 : undefined }}>
        {view === 'text' ? (
          <pre style={{ margin: 16, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</pre>
        ) : (
          <iframe
            title="The mail"
            srcDoc={html}
            sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
            style={{ display: 'block', width: '100%', height: '60vh', border: 0 }}
          />
        )}
      </Card>
    </Stack>
  )
}
