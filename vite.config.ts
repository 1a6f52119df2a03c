import { vitePlugin as remix } from '@remix-run/dev'
import tailwind from '@tailwindcss/vite'
import { defineConfig, type Rollup } from 'vite'
import manifest from './package.json'
import remixConfig from './remix.config.js'
import { createLicenseNoticesPlugin } from '#scripts/license-notices'

/**
 * Modules that most pages need, with their imports. React has its own chunk, so that neither chunk takes long to
 * evaluate.
 */
const SHARED_CHUNK_PATTERNS = {
  react: /\/node_modules\/(react|react-dom|scheduler)\/|commonjsHelpers/,
  shared: /\/web\/(ui|lib|features\/shell)\/|\/article-card|\/node_modules\/@remix-run\/react\//,
}
/**
 * Makes Chromium compile a file while it downloads, off the main thread, instead of each function on its first call.
 */
const EAGER_COMPILE_HINT = '//# allFunctionsCalledOnLoad'

const clientOutputOptions: Rollup.OutputOptions = {
  manualChunks: (id) => Object.entries(SHARED_CHUNK_PATTERNS).find(([, pattern]) => pattern.test(id))?.[0],
  experimentalMinChunkSize: 1_000,
  plugins: [
    {
      name: 'compile-ahead',
      generateBundle(_options, files) {
        for (const file of Object.values(files))
          if (file.type === 'chunk' && file.name in SHARED_CHUNK_PATTERNS)
            file.code = `${EAGER_COMPILE_HINT}\n${file.code}`
      },
    },
  ],
}

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [
    tailwind(),
    remix(remixConfig),
    createLicenseNoticesPlugin(isSsrBuild ? 'site-server' : 'site-client', [
      'node_modules/tailwindcss/index.css',
    ]),
  ],
  publicDir: 'web/public',
  cacheDir: '.cache/vite-site',
  logLevel: 'warn',
  optimizeDeps: { entries: ['web/root.tsx', 'web/routes/*.tsx'] },
  // V8 retains the server's source in memory, at two bytes per character unless it is all ASCII. Identifiers are
  // preserved for stack traces.
  esbuild: isSsrBuild ? { minifyIdentifiers: false, charset: 'ascii' as const } : {},
  build: {
    target: 'es2022',
    reportCompressedSize: false,
    assetsInlineLimit: 0,
    minify: true,
    // A small chunk costs more in headers and lost compression than it saves.
    rollupOptions: isSsrBuild ? {} : { output: clientOutputOptions },
  },
  // The server build bundles React and Remix, so it requires only the package's `dependencies`.
  ...(command === 'build' && {
    ssr: { noExternal: true as const, external: Object.keys(manifest.dependencies) },
    define: { 'process.env.NODE_ENV': '"production"' },
  }),
}))
