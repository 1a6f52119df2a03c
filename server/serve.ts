import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { hasAdmin, issueSetupLink } from '#core/features/staff/first-admin'
import { SECOND } from '#core/lib/time'
import { createLeaderJobs, createProcessJobs } from './features/jobs'
import { PreviewRenderer } from './features/preview/preview-renderer'
import type { FrontEnd } from './host/front-end'
import { createHost, type Host } from './host/host'
import { startListening } from './host/listen'
import { openRuntime, type Runtime } from './runtime'
import { scheduleJobs, startJobs } from './scheduler'
import type { Settings } from './settings'
import { waitForShutdownSignal } from './shutdown'

/** How long in-flight requests have to finish after a shutdown signal. */
const SHUTDOWN_GRACE_MS = 2 * SECOND

const STARTUP_HOST: Host = {
  handleRequest: (_request, response) =>
    response.writeHead(503, { 'retry-after': '1', refresh: '1' }).end('Starting…\n'),
  handleUpgrade: (_request, socket) => socket.destroy(),
}

async function buildStartupMessage({ settings: { SITE_URL }, db }: Runtime): Promise<string> {
  const lines = ['CyberSafe is running.', `  Site:    ${SITE_URL}`, `  Studio:  ${SITE_URL}/studio`]
  if (!(await hasAdmin(db))) {
    const link = `${SITE_URL}/setup?token=${await issueSetupLink(db)}`
    lines.push('', 'Make the first admin with this link. It works once, within a day:', `  ${link}`)
  }
  return `\n${lines.join('\n')}\n`
}

/** Runs the server until the process receives a shutdown signal. */
export async function runServer(
  settings: Settings,
  loadFrontEnd: (server: Server) => Promise<FrontEnd>,
): Promise<void> {
  // With enough free memory, V8 lets the heap grow to four times its live size before it collects.
  setFlagsFromString('--heap-growing-percent=25')
  let host = STARTUP_HOST
  // Proxies keep idle connections for a minute; closing them sooner would race with their next request.
  const server = createServer({ keepAliveTimeout: 65 * SECOND }, (request, response) =>
    host.handleRequest(request, response),
  )
  server.on('upgrade', (request, socket, head) => host.handleUpgrade(request, socket, head))
  // The port is bound first, so that a second instance exits before it touches the data.
  await startListening(server, settings)

  const [runtime, frontEnd] = await Promise.all([openRuntime(settings), loadFrontEnd(server)])
  const stopProcessJobs = startJobs(createProcessJobs(runtime))
  console.log(await buildStartupMessage(runtime))
  const previews = new PreviewRenderer(runtime)
  host = createHost(runtime, frontEnd, previews)
  const stopLeaderJobs = scheduleJobs(runtime.db, createLeaderJobs(runtime))

  await waitForShutdownSignal()
  await Promise.all([
    stopProcessJobs(),
    stopLeaderJobs(),
    // A scheduled job may be waiting for PDFs, and cannot stop until they are cancelled.
    Promise.race([once(server.close(), 'close'), sleep(SHUTDOWN_GRACE_MS)]).then(() =>
      runtime.getSiteContext().pdfRenderer.close(),
    ),
  ])
  await previews.close()
  await runtime.close()
}
