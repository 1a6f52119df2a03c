// Vite reloads the site and the Studio in the browser. This restarts the server when its own code changes.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { context } from 'esbuild'
import { hostBuildOptions } from './build-host.js'

let server

async function restartServer({ errors }) {
  if (errors.length > 0) return
  if (server?.kill()) await once(server, 'exit')
  server = spawn(process.execPath, ['--enable-source-maps', 'build/host/dev.js'], { stdio: 'inherit' })
}

const bundler = await context({
  ...hostBuildOptions,
  entryPoints: { ...hostBuildOptions.entryPoints, dev: 'server/dev.ts' },
  plugins: [...hostBuildOptions.plugins, { name: 'restart', setup: (build) => build.onEnd(restartServer) }],
})
await bundler.watch()

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    server?.kill()
    process.exit()
  })
}
