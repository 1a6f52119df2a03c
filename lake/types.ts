import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'

/** As in Sanity's access control lists. Deleting requires `update`. */
export type Permission = 'read' | 'create' | 'update' | 'history'

export interface Grant {
  /** A GROQ filter, such as `_type == "article" && _id in path("drafts.**")`. */
  filter: string
  permissions: Permission[]
}

export interface LakeUser {
  id: string
  name: string
  email?: string
  role: { name: string; title: string }
}

export interface Caller extends LakeUser {
  grants: Grant[]
}

export interface AssetRequest {
  assetId: string
  /** The source pixels that the response is rendered from. Undefined for a file asset. */
  region?: ImageRegion
  search: Record<string, string>
}

export type AssetAccess =
  /** `isPublic` permits shared caching. `hasPriority` is for variants from a finite set, such as those of pages. */
  | { type: 'allow'; isPublic: boolean; hasPriority?: boolean }
  /** Redirects to this region of the image. */
  | { type: 'crop'; region: ImageRegion }

export interface LakeOptions {
  /** Contains the database, the assets and the resize cache. */
  directory: string
  /** The public URL of `/lake`. Asset URLs use the current value, not the one at upload time. */
  publicUrl: string
  /**
   * Expressions that large result sets are sorted or filtered by: fields, alone or within `lower()`, `dateTime()` and
   * `coalesce()`.
   */
  indexes?: string[]
  identify(headers: IncomingHttpHeaders): Promise<Caller | undefined>
  /** Authorizes an anonymous asset request. The response is 404 if this is omitted or returns undefined. */
  authorizeAsset?(request: AssetRequest): Promise<AssetAccess | undefined>
  listUsers(): Promise<LakeUser[]>
  /** Returns the Set-Cookie value that clears the session cookie. */
  signOut(headers: IncomingHttpHeaders): Promise<string>
  /** Receives internal errors, for logging. */
  onError(error: unknown): void
}

export interface Lake {
  /** Handles a request whose path starts with `/lake/`. */
  handle(request: IncomingMessage, response: ServerResponse): void
  /** Handles the WebSocket upgrade of the presence socket, and of the socket that multiplexes a tab's event streams. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void
  /** Closes the streams and sockets of callers whose access was revoked. */
  recheckAccess(): Promise<void>
  /** Deletes the document states that were replaced or deleted before `before`. Undefined on a relay. */
  pruneHistory?(before: Date, signal?: AbortSignal): Promise<void>
  close(): Promise<void>
}

export interface LakeDocument {
  _id: string
  _type: string
  _rev?: string
  _createdAt?: string
  _updatedAt?: string
  [field: string]: unknown
}

export interface ImageRegion {
  width: number
  height: number
  left: number
  top: number
}
