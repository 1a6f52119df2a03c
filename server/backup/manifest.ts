import * as z from 'zod'

export const MANIFEST_FILE = 'manifest.json'
/** An archive that contains its uploads. Earlier releases read it too, which a downgrade relies on. */
export const STANDALONE_BACKUP_FORMAT = 1
/** A daily backup, whose uploads are in the store beside it. */
export const LATEST_BACKUP_FORMAT = 2

/** The first entry of a format 2 archive, so that rotation reads no further. */
export const UPLOAD_INDEX_FILE = 'uploads.json'
export const UPLOAD_PATH_PATTERN = /^lake\/assets(\/\w[\w.-]{0,99}){4}$/

/** The SHA-256 of each upload, by its path in the data directory. */
export const uploadIndexSchema = z.record(
  z.string().regex(UPLOAD_PATH_PATTERN),
  z.string().regex(/^[\da-f]{64}$/),
)

export type UploadIndex = z.infer<typeof uploadIndexSchema>

export const manifestSchema = z.object({
  cybersafeBackup: z.number(),
  release: z.string(),
  createdAt: z.iso.datetime(),
  covers: z.array(z.enum(['database', 'lake'])),
  /** Human-readable descriptions of what the backup excludes. */
  leavesOut: z.array(z.string()),
  /** The SHA-256 of every other file in the archive. */
  files: z.record(z.string(), z.string()),
})

export type Manifest = z.infer<typeof manifestSchema>

const STORE_DESCRIPTIONS = {
  database: 'the database (staff, subscribers, enquiries, mail, quiz results and fetched items)',
  lake: 'the content, with its drafts, history and uploads',
}

export function describeManifest({ covers, leavesOut: exclusions }: Manifest): string[] {
  return [
    ...covers.map((store) => `Covers ${STORE_DESCRIPTIONS[store]}.`),
    ...exclusions.map((exclusion) => `Leaves out ${exclusion}.`),
  ]
}
