import { Box, Container } from '@sanity/ui'
import { Marked } from 'marked'
import type { ReactNode } from 'react'
import styled from 'styled-components'
import guide from '../../../docs/editors.md?raw'

const IMAGE_URLS = import.meta.glob<string>('../../../docs/images/guide-*', {
  eager: true,
  query: '?url',
  import: 'default',
})

const html = new Marked({
  walkTokens(token) {
    if (token.type === 'image') token.href = IMAGE_URLS[`../../../docs/${String(token.href)}`]
  },
}).parse(guide, { async: false })

const GuideArticle = styled.article`
  font:
    16px/1.6 system-ui,
    sans-serif;

  h2 {
    margin-top: 2em;
  }
  img {
    max-width: 100%;
    border: 1px solid var(--card-border-color);
    border-radius: 6px;
  }
  th,
  td {
    padding: 6px 16px 6px 0;
    text-align: left;
    vertical-align: top;
  }
`

/** Renders the editors' guide from docs/, bundled at build time. */
export function GuideTool(): ReactNode {
  return (
    <Box padding={[3, 4, 5]}>
      <Container width={1} style={{ maxWidth: '50rem' }}>
        <GuideArticle dangerouslySetInnerHTML={{ __html: html }} />
      </Container>
    </Box>
  )
}
