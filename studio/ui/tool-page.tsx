import { Box, Card, Container, Heading, Stack, Text } from '@sanity/ui'
import type { ReactNode } from 'react'

interface Props {
  title: string
  intro: string
  error?: string
  children: ReactNode
}

/** The page layout shared by the custom Studio tools. */
export function ToolPage({ title, intro, error, children }: Props): ReactNode {
  return (
    <Box padding={[3, 4, 5]}>
      <Container width={3}>
        <Stack gap={4}>
          <Heading as="h1">{title}</Heading>
          <Text muted>{intro}</Text>
          {error && (
            <Card tone="critical" padding={3} radius={2} border role="alert">
              <Text>{error}</Text>
            </Card>
          )}
          {children}
        </Stack>
      </Container>
    </Box>
  )
}
