import { CalendarIcon } from '@sanity/icons'
import type {
  DocumentActionComponent,
  DocumentActionDescription,
  DocumentActionProps,
  DuplicateDocumentActionComponent,
} from 'sanity'
import { staffApi } from '#studio/staff-api'
import { useTask } from '#studio/ui/task'

/** A duplicate is not scheduled, so it must not be marked as scheduled. */
export function omitScheduleFromDuplicate(
  useBuiltIn: DuplicateDocumentActionComponent,
): DocumentActionComponent {
  const useDuplicate: DocumentActionComponent = (props) =>
    useBuiltIn({ ...props, mapDocument: (document) => ({ ...document, scheduledFor: undefined }) })
  useDuplicate.action = 'duplicate'
  return useDuplicate
}

export function CancelScheduleAction({ id, draft }: DocumentActionProps): DocumentActionDescription | null {
  const { busy, run } = useTask()
  if (!draft?.scheduledFor) return null
  return {
    label: 'Cancel schedule',
    icon: CalendarIcon,
    disabled: busy,
    onHandle: () =>
      run(
        () => staffApi.schedules[':documentId'].$delete({ param: { documentId: id } }),
        'No longer scheduled',
      ),
  }
}
