import { readFile } from 'node:fs/promises'
import type { Server } from 'node:http'
import type { ServerBuild } from '@remix-run/node'
import { createServer, type ViteDevServer } from 'vite'
import { runCommand } from './cli/run-command'
import type { FrontEnd } from './host/front-end'
import { resolvePackagePath } from './paths'
import { runServer } from './serve'
import { readSettings } from './settings'

/** Serves the site and the Studio from source, with hot reload. */
async function loadDevFrontEnd(server: Server): Promise<FrontEnd> {
  const startVite = (configPath: string): Promise<ViteDevServer> =>
    createServer({
      configFile: resolvePackagePath(configPath),
      appType: 'custom',
      server: { middlewareMode: true, hmr: { server } },
    })
  const siteServer = await startVite('vite.config.ts')
  const studioServer = await startVite('studio/vite.config.ts')
  return {
    mode: 'development',
    remix: () => siteServer.ssrLoadModule('virtual:remix/server-build') as Promise<ServerBuild>,
    loadStudioPage: async () =>
      studioServer.transformIndexHtml('/', await readFile(resolvePackagePath('studio/index.html'), 'utf8')),
    serveSiteFiles: siteServer.middlewares,
    serveStudioFiles: (request, response, next) => {
      const { url } = request
      studioServer.middlewares(request, response, () => {
        // Vite has stripped its base path from the URL.
        request.url = url
        next()
      })
    },
  }
}

await runCommand(() => runServer(readSettings(), loadDevFrontEnd))
