/** The response of GET /staff/api/recovery. */
export interface RecoveryStatus {
  backupProblems: string[]
  /** While newsletters are held: the date of the backup that the subscriber list came from. */
  unconfirmedListDate?: string
}
