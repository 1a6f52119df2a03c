import { Grid } from '@sanity/ui'
import type { ReactNode } from 'react'
import { useErasureDialog } from '#studio/features/audience/erasure-dialog'
import { OutboxNotices } from '#studio/features/audience/outbox-notices'
import { staffApi } from '#studio/staff-api'
import { Panel } from '#studio/ui/layout'
import { SingleInputForm } from '#studio/ui/single-input-form'
import { useTask } from '#studio/ui/task'
import { ToolPage } from '#studio/ui/tool-page'
import { GrowthPanel } from './growth-panel'
import { SubscriberImportPanel } from './subscriber-import-panel'
import { SubscriberList } from './subscriber-list'
import { SuppressionList } from './suppression-list'

export function AudienceTool(): ReactNode {
  const { busy, run } = useTask()
  const [dialog, confirmErasure] = useErasureDialog()
  const addSubscriber = (email: string, form: HTMLFormElement): void =>
    run(
      () => staffApi.audience.subscribers.$post({ json: { email } }).then(() => form.reset()),
      `${email} is subscribed.`,
    )
  return (
    <ToolPage title="Audience" intro="Everyone who gets the newsletter, has asked for it or has left.">
      <OutboxNotices />
      <GrowthPanel />
      <Grid gridTemplateColumns={[1, 1, 1, 2]} gap={4}>
        <Panel title="Add or erase">
          <SingleInputForm
            label="Add someone who asked you for the newsletter"
            type="email"
            submitLabel="Add"
            disabled={busy}
            onSubmit={addSubscriber}
          />
          <SingleInputForm
            label="Erase everything about an address"
            type="email"
            submitLabel="Look up"
            onSubmit={confirmErasure}
          />
        </Panel>
        <SubscriberImportPanel />
      </Grid>
      <SuppressionList />
      <SubscriberList onErase={confirmErasure} />
      {dialog}
    </ToolPage>
  )
}
