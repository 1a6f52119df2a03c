import { useEffect, useState } from 'react'
import {
  useValidationStatus,
  useWorkspace,
  validateDocument,
  type SanityDocument,
  type ValidationMarker,
  type Workspace,
} from 'sanity'

const UPLOAD_PENDING_MESSAGE = 'Wait until the upload has finished.'
const VALIDATION_FAILED_MESSAGE = 'Mend the fields that have a red mark.'
/** Sanity's form marks an upload as incomplete after this long without progress. */
const UPLOAD_STALE_TIMEOUT_MS = 120_000

function hasPendingUpload(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  const { _upload: upload } = value as { _upload?: { updatedAt: string } }
  if (upload) return Date.now() - Date.parse(upload.updatedAt) < UPLOAD_STALE_TIMEOUT_MS
  return Object.values(value).some(hasPendingUpload)
}

function hasValidationError(markers: ValidationMarker[]): boolean {
  return markers.some(({ level }) => level === 'error')
}

/** Returns the reason why this revision of `draft` cannot be published, or undefined. */
export async function findPublishBlocker(
  draft: SanityDocument,
  workspace: Workspace,
): Promise<string | undefined> {
  if (hasPendingUpload(draft)) return UPLOAD_PENDING_MESSAGE
  return hasValidationError(await validateDocument({ document: draft, workspace }))
    ? VALIDATION_FAILED_MESSAGE
    : undefined
}

/**
 * Returns the publish blocker detected so far. Sanity's background validation lags behind input and can report an
 * earlier revision's errors as current, so each error is confirmed by validating `draft` again.
 */
export function usePublishBlocker(
  draft: SanityDocument | null,
  id: string,
  type: string,
): string | undefined {
  const workspace = useWorkspace()
  const hasReportedError = hasValidationError(useValidationStatus(draft?._id ?? id, type, true).validation)
  const [checkResult, setCheckResult] = useState<{ draft: SanityDocument; blocker?: string }>()

  useEffect(() => {
    if (!draft || !hasReportedError) return undefined
    let isCurrent = true
    // A rejection is ignored here because the publish action reports it.
    findPublishBlocker(draft, workspace).then(
      (blocker) => isCurrent && setCheckResult({ draft, blocker }),
      () => {},
    )
    return () => {
      isCurrent = false
      setCheckResult(undefined)
    }
  }, [draft, hasReportedError, workspace])

  if (hasPendingUpload(draft)) return UPLOAD_PENDING_MESSAGE
  return checkResult?.draft === draft ? checkResult.blocker : undefined
}
