import { Card, Flex, Heading, Stack, Text, type CardTone } from '@sanity/ui'
import type { ReactNode } from 'react'

export function Notice({ tone = 'caution', children }: { tone?: CardTone; children: ReactNode }): ReactNode {
  return (
    <Card tone={tone} padding={3} radius={2} border>
      <Text size={1}>{children}</Text>
    </Card>
  )
}

export function Panel({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card as="section" padding={4} radius={2} border>
      <Stack gap={4}>
        <Heading as="h2" size={1}>
          {title}
        </Heading>
        {children}
      </Stack>
    </Card>
  )
}

export function Row({ children }: { children: ReactNode }): ReactNode {
  return (
    <Flex gap={2} wrap="wrap" align="center">
      {children}
    </Flex>
  )
}

export function MutedText({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size={1} muted>
      {children}
    </Text>
  )
}
