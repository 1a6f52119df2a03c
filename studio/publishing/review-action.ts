import { EyeOpenIcon, UndoIcon } from '@sanity/icons'
import { useDocumentOperation, type DocumentActionDescription, type DocumentActionProps } from 'sanity'

/** Toggles `readyForReview` on a draft. Both writers and editors can unset it. */
export function ReviewAction({ id, type, draft }: DocumentActionProps): DocumentActionDescription {
  const { patch } = useDocumentOperation(id, type)
  if (draft?.readyForReview) {
    return {
      label: 'Take out of review',
      icon: UndoIcon,
      onHandle: () => patch.execute([{ unset: ['readyForReview'] }]),
    }
  }
  return {
    label: 'Mark ready for review',
    icon: EyeOpenIcon,
    tone: 'primary',
    disabled: !draft,
    title: draft ? undefined : 'There are no changes to review.',
    onHandle: () => patch.execute([{ set: { readyForReview: true } }]),
  }
}
