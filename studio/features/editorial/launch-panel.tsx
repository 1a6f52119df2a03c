import { CheckmarkCircleIcon, CircleIcon } from '@sanity/icons'
import { Button, Flex, Stack, Text } from '@sanity/ui'
import { Fragment, type ReactNode } from 'react'
import type { LaunchStep } from '#core/features/editorial/launch-checklist'
import { formatCount } from '#schemas/format-number'
import { staffApi, useStaffData } from '#studio/staff-api'
import { useConfirmDialog } from '#studio/ui/confirm-dialog'
import { EditLink } from '#studio/ui/edit-link'
import { MutedText, Panel, Row } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'

function ChecklistStep({
  title,
  done,
  children,
}: {
  title: string
  done: boolean
  children: ReactNode
}): ReactNode {
  return (
    <Flex gap={3}>
      <Text size={2}>
        {done ? (
          <CheckmarkCircleIcon role="img" aria-label="Done" color="#3ab667" />
        ) : (
          <CircleIcon role="img" aria-label="To do" />
        )}
      </Text>
      <Stack gap={3} flex={1}>
        <Text weight="medium">{title}</Text>
        {!done && children}
      </Stack>
    </Flex>
  )
}

function SamplesStep(): ReactNode {
  const { data: samples } = useStaffData(staffApi.start.samples, {})
  const { busy, run } = useTask()
  const [dialog, showConfirmation] = useConfirmDialog()
  if (!samples) return null
  const removableSamples = samples.filter(({ inUse }) => !inUse)
  const referencedSamples = samples.filter(({ inUse }) => inUse)
  const confirmation = {
    title: `Remove ${formatCount(removableSamples.length, 'sample')}?`,
    text: 'They leave the site and the Studio. Lessons, tutorials and other reference content stay, as does any sample that you have edited.',
    yes: 'Remove them',
    onYes: () => run(() => staffApi.start.samples.$delete(), 'Samples removed'),
  }
  return (
    <ChecklistStep title="Samples to remove" done={samples.length === 0}>
      {removableSamples.length > 0 && (
        <>
          <MutedText>{`Invented and unchanged: ${removableSamples.map(({ kind, title }) => `${title} (${kind.toLowerCase()})`).join(', ')}.`}</MutedText>
          <Row>
            <Button
              text="Remove unchanged samples"
              tone="critical"
              mode="ghost"
              disabled={busy}
              onClick={() => showConfirmation(confirmation)}
            />
          </Row>
        </>
      )}
      {referencedSamples.length > 0 && (
        <MutedText>{`These stay while your own documents refer to them: ${referencedSamples.map(({ title }) => title).join(', ')}.`}</MutedText>
      )}
      {dialog}
    </ChecklistStep>
  )
}

export function LaunchPanel({ steps }: { steps: LaunchStep[] }): ReactNode {
  return (
    <Panel title="Before you launch">
      <Stack gap={5}>
        {steps.map(({ title, done, advice, documents }) => (
          <ChecklistStep key={title} title={title} done={done}>
            <MutedText>
              {advice}{' '}
              {documents.map((document, index) => (
                <Fragment key={document.id}>
                  {index > 0 && ', '}
                  <EditLink {...document} />
                </Fragment>
              ))}
            </MutedText>
          </ChecklistStep>
        ))}
        <SamplesStep />
      </Stack>
    </Panel>
  )
}
