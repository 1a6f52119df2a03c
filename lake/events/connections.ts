import type { IncomingHttpHeaders } from 'node:http'
import { createForbiddenError, LakeError } from '#lake/errors'
import { LIMITS } from '#lake/limits'
import type { Caller, LakeOptions, Permission } from '#lake/types'

const ACCESS_RECHECK_INTERVAL_MS = 5_000
const KEEP_ALIVE_INTERVAL_MS = 10_000

/** The authenticated caller, and the request headers with which to re-authenticate it. */
export interface LakeSession {
  caller: Caller
  headers: IncomingHttpHeaders
}

interface Connection extends LakeSession {
  keepAlive?(): void
  end(): void
}

export function assertPermitted({ grants }: Caller, permission: Permission): void {
  if (!grants.some(({ permissions }) => permissions.includes(permission))) {
    throw createForbiddenError(`Insufficient permissions: "${permission}" is required`)
  }
}

/** Authenticates callers, and tracks open event streams and sockets. */
export class ConnectionRegistry {
  private readonly openConnections = new Set<Connection>()
  private readonly timers = [
    setInterval(() => void this.recheckAccess(), ACCESS_RECHECK_INTERVAL_MS),
    setInterval(
      () => this.openConnections.forEach((connection) => connection.keepAlive?.()),
      KEEP_ALIVE_INTERVAL_MS,
    ),
  ]

  constructor(private readonly options: Pick<LakeOptions, 'identify' | 'onError'>) {}

  async authenticate(headers: IncomingHttpHeaders): Promise<LakeSession> {
    const caller = await this.options.identify(headers)
    if (!caller) throw new LakeError(401, 'unauthorizedError', 'Sign in, or send a token')
    assertPermitted(caller, 'read')
    return { caller, headers }
  }

  assertCapacity({ id }: Caller): void {
    const userConnectionCount = [...this.openConnections].filter(({ caller }) => caller.id === id).length
    if (userConnectionCount >= LIMITS.connectionsPerUser || this.openConnections.size >= LIMITS.connections) {
      throw new LakeError(429, 'tooManyStreamsError', 'Too many event streams and sockets are open')
    }
  }

  /** Returns a function that unregisters `connection`. */
  register(connection: Connection): () => void {
    this.openConnections.add(connection)
    return () => this.openConnections.delete(connection)
  }

  async recheckAccess(): Promise<void> {
    // All streams of one socket share a `headers` object, so they need only one lookup.
    const sessions = new Map([...this.openConnections].map(({ headers, caller }) => [headers, caller]))
    await Promise.all(
      [...sessions].map(async ([headers, caller]) => {
        if (await this.hasAccess({ headers, caller })) return
        for (const connection of this.openConnections) if (connection.headers === headers) connection.end()
      }),
    )
  }

  close(): void {
    this.timers.forEach(clearInterval)
    for (const connection of this.openConnections) connection.end()
  }

  private async hasAccess({ headers, caller }: LakeSession): Promise<boolean> {
    try {
      return (await this.authenticate(headers)).caller.id === caller.id
    } catch (error) {
      // An internal error also ends the connection: the client reconnects and is authenticated again.
      if (!(error instanceof LakeError)) this.options.onError(error)
      return false
    }
  }
}
