import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve('#package'))

export const CLI_PATH = resolvePackagePath('build/host/cli.js')

/** Resolves `path` against the package's installation directory. */
export function resolvePackagePath(path: string): string {
  return join(PACKAGE_ROOT, path)
}

export function getWorkerPath(name: 'catalog' | 'mail' | 'pdf' | 'source'): string {
  return resolvePackagePath(`build/host/${name}-worker.js`)
}
