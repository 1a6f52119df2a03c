import { defineConfig } from 'vite'
import { createLicenseNoticesPlugin } from '#scripts/license-notices'

export default defineConfig({
  root: import.meta.dirname,
  plugins: [createLicenseNoticesPlugin('studio')],
  base: '/studio/',
  cacheDir: '../.cache/vite-studio',
  logLevel: 'warn',
  // Parts of the Studio read process.env, as the Sanity CLI's builds allow.
  define: { 'process.env': {} },
  build: {
    outDir: '../build/editing/studio',
    emptyOutDir: true,
    target: 'es2022',
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    assetsInlineLimit: 0,
  },
})
