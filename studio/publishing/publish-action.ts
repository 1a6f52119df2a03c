import type { Action } from '@sanity/client'
import { first, firstValueFrom, timeout } from 'rxjs'
import {
  useClient,
  useDocumentOperation,
  useDocumentStore,
  useWorkspace,
  type DocumentActionComponent,
  type DocumentActionProps,
  type EditStateFor,
  type SanityDocument,
} from 'sanity'
import { buildPublishPatch, findScheduledDate } from '#core/features/editorial/publish-dates'
import { formatLocalDateTime } from '#schemas/objects/publication'
import { getLiveDate } from '#schemas/scheduling'
import { API_VERSION } from '#studio/api-version'
import { staffApi } from '#studio/staff-api'
import { useTask } from '#studio/ui/task'
import { waitForPendingChanges } from './pending-changes'
import { findPublishBlocker, usePublishBlocker } from './publish-blockers'

const SAVE_TIMEOUT_MS = 30_000

/** An autosave is retried without limit, so waiting for one needs a timeout. */
const saveTimeoutOperator = timeout({
  first: SAVE_TIMEOUT_MS,
  with() {
    throw new Error(
      'Not published: your latest changes are not saved yet. Keep this tab open, and tell an admin if this goes on.',
    )
  },
})

function buildPublishActions(
  publishedId: string,
  draft: SanityDocument,
  published: SanityDocument | null,
): Action[] {
  const ids = { publishedId, draftId: draft._id }
  const patch = buildPublishPatch(draft, published)
  return [
    ...(patch ? [{ actionType: 'sanity.action.document.edit' as const, ...ids, patch }] : []),
    { actionType: 'sanity.action.document.publish', ...ids, ifPublishedRevisionId: published?._rev },
  ]
}

/** Returns a function that saves pending edits, validates the document, and publishes or schedules it. */
function usePublishHandler({ id, type }: DocumentActionProps): () => Promise<void> {
  const client = useClient({ apiVersion: API_VERSION })
  const workspace = useWorkspace()
  const { pair } = useDocumentStore()
  const { commit } = useDocumentOperation(id, type)
  const waitForEditState = (predicate: (state: EditStateFor) => boolean): Promise<EditStateFor> =>
    firstValueFrom(pair.editState(id, type).pipe(first(predicate)))

  return async () => {
    await waitForPendingChanges()
    commit.execute()
    await firstValueFrom(pair.consistencyStatus(id, type).pipe(first(Boolean), saveTimeoutOperator))
    const { draft, published } = await waitForEditState(({ ready }) => ready)
    const latestDocument = draft ?? published
    if (latestDocument && findScheduledDate(latestDocument)) {
      // The stored revision is validated and approved, so a concurrent edit is not scheduled without review.
      const storedDocument = await client.getDocument(latestDocument._id)
      if (!storedDocument) throw new Error('Someone else has just published or discarded these changes.')
      const scheduleBlocker = await findPublishBlocker(storedDocument, workspace)
      if (scheduleBlocker) throw new Error(`Not scheduled. ${scheduleBlocker}`)
      await staffApi.schedules[':documentId'].$post({
        param: { documentId: id },
        json: { revision: storedDocument._rev },
      })
      return
    }
    if (!draft) throw new Error('Someone else has just published or discarded these changes.')
    const publishBlocker = await findPublishBlocker(draft, workspace)
    if (publishBlocker) throw new Error(`Not published. ${publishBlocker}`)
    // A `transactionId` lets the request be retried after an outage. randomUUID() is unavailable without HTTPS.
    const transactionId = crypto.getRandomValues(new Uint32Array(4)).join('-')
    await client.action(buildPublishActions(id, draft, published), { transactionId })
    await waitForEditState((state) => state.published?._rev !== published?._rev)
  }
}

function describeSchedule(date: string, published: SanityDocument | null): string {
  return getLiveDate(published, new Date())
    ? `Readers keep the present version until ${formatLocalDateTime(date)}`
    : `Readers will see it from ${formatLocalDateTime(date)}`
}

/**
 * Replaces the handler of Sanity's Publish action. The built-in handler queues the operation, and the next operation on
 * the document, even a debounced autosave, silently drops it.
 */
export function withAtomicPublish(useBuiltIn: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const { id, type, draft, published } = props
    const builtInAction = useBuiltIn(props)
    const publishDocument = usePublishHandler(props)
    const publishBlocker = usePublishBlocker(draft, id, type)
    const { busy, run } = useTask()
    const date = findScheduledDate(draft ?? published)
    // `onHandle` is undefined without publish permission or without a draft. A future-dated document has no draft.
    if (!builtInAction || (draft ? !builtInAction.onHandle : !date)) return builtInAction

    const [idleLabel, busyLabel, successMessage] = date
      ? ['Schedule', 'Scheduling…', 'Scheduled']
      : ['Publish', 'Publishing…', 'Published']
    return {
      ...builtInAction,
      label: busy ? busyLabel : idleLabel,
      title: publishBlocker ?? (date && describeSchedule(date, published)),
      disabled: busy || Boolean(publishBlocker),
      shortcut: 'Ctrl+Alt+P',
      onHandle: () => run(publishDocument, successMessage),
    }
  }
  usePublish.action = 'publish'
  return usePublish
}
