import type { DocumentActionsResolver, NewDocumentOptionsResolver } from 'sanity'
import { documentTypes, getDocumentPermission, TYPE_NAMES } from '#schemas/index'
import { getDateField } from '#schemas/scheduling'
import { STUDIO_FEATURES } from './features'
import { withAtomicPublish } from './publishing/publish-action'
import { ReviewAction } from './publishing/review-action'
import { CancelScheduleAction, omitScheduleFromDuplicate } from './publishing/schedule-actions'
import { getUserRole } from './role'

const SINGLETON_ACTION_NAMES = ['publish', 'discardChanges', 'restore']

export const resolveDocumentActions: DocumentActionsResolver = (
  builtInActions,
  { schemaType, currentUser },
) => {
  const type = TYPE_NAMES.find((name) => name === schemaType)
  if (!type) return builtInActions
  const actions = builtInActions.map((builtInAction) => {
    if (builtInAction.action === 'duplicate') return omitScheduleFromDuplicate(builtInAction)
    return builtInAction.action === 'publish' ? withAtomicPublish(builtInAction) : builtInAction
  })
  if (documentTypes[type].singleton)
    return actions.filter(({ action = '' }) => SINGLETON_ACTION_NAMES.includes(action))
  const canSchedule =
    getDateField(type) && getDocumentPermission(getUserRole(currentUser), type) === 'publish'
  const customActions = [
    ...(canSchedule ? [CancelScheduleAction] : []),
    ...STUDIO_FEATURES.flatMap((feature) => feature.actions?.[type] ?? []),
  ]
  if (getDocumentPermission('writer', type) === 'none') return [...actions, ...customActions]
  // Sanity renders the first action as the primary button.
  return getUserRole(currentUser) === 'writer'
    ? [ReviewAction, ...actions.filter(({ action }) => action !== 'publish'), ...customActions]
    : [...actions, ReviewAction, ...customActions]
}

export const resolveNewDocumentOptions: NewDocumentOptionsResolver = (options, { currentUser }) =>
  options.filter(({ templateId }) =>
    TYPE_NAMES.some(
      (type) =>
        type === templateId &&
        !documentTypes[type].singleton &&
        getDocumentPermission(getUserRole(currentUser), type) !== 'none',
    ),
  )
