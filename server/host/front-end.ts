import { readFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { pathToFileURL } from 'node:url'
import type { ServerBuild } from '@remix-run/node'
import sirv from 'sirv'
import { resolvePackagePath } from '#server/paths'

export type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void

/** The Remix app and the Studio, either built or served from source. */
export interface FrontEnd {
  mode: 'production' | 'development'
  remix: ServerBuild | (() => Promise<ServerBuild>)
  loadStudioPage(): Promise<string>
  serveSiteFiles: Middleware
  serveStudioFiles: Middleware
}

function createStaticMiddleware(directory: string): Middleware {
  const serveStatic = sirv(resolvePackagePath(directory), {
    etag: true,
    brotli: true,
    gzip: true,
    extensions: [],
    // File names under /assets/ contain a content hash.
    setHeaders: (response, path) =>
      response.setHeader(
        'cache-control',
        path.includes('/assets/') ? 'public, max-age=31536000, immutable' : 'max-age=3600',
      ),
  })
  return (request, response, next) =>
    request.method === 'GET' || request.method === 'HEAD' ? serveStatic(request, response, next) : next()
}

export async function loadBuiltFrontEnd(): Promise<FrontEnd> {
  const studioHtml = readFileSync(resolvePackagePath('build/editing/studio/index.html'), 'utf8')
  return {
    mode: 'production',
    remix: (await import(pathToFileURL(resolvePackagePath('build/web/server/index.js')).href)) as ServerBuild,
    loadStudioPage: async () => studioHtml,
    serveSiteFiles: createStaticMiddleware('build/web/client'),
    serveStudioFiles: createStaticMiddleware('build/editing'),
  }
}
