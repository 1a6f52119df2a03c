import { readdirSync, readFileSync } from 'node:fs'
import { build } from 'esbuild'

const TEST_DIRECTORIES = ['core', 'lake', 'schemas', 'scripts', 'server', 'studio', 'web']
const DATABASE_MODULE = 'core/migrations/open-database.ts'
const SITE_MODULE = 'server/testing/in-process-site.ts'
/** The modules through which a test can start a server, a thread or a process. */
const INTEGRATION_MODULES = ['child_process', 'http', 'https', 'net', 'worker_threads']
  .map((name) => `node:${name}`)
  .concat('smtp-server', 'ws')

/** Returns `modules` and every file that imports one of them, through any chain of imports. */
function findDependents(inputs, modules) {
  const dependents = new Set(modules)
  // Iteration also visits the entries that are added during it.
  for (const dependency of dependents)
    for (const [file, { imports }] of Object.entries(inputs))
      if (imports.some(({ path }) => path === dependency)) dependents.add(file)
  return dependents
}

function selectProject(file, siteDependents, integrationDependents) {
  if (file.endsWith('.postgres.test.ts')) return 'postgres'
  if (siteDependents.has(file)) return 'http'
  return integrationDependents.has(file) ? 'integration' : 'unit'
}

/**
 * Returns the test files of each Vitest project. Every file is in one project, selected by what it imports. A unit or
 * integration test that opens a database is also in `postgres`.
 */
export async function classifyTests() {
  const testFiles = TEST_DIRECTORIES.flatMap((directory) =>
    readdirSync(directory, { recursive: true }).map((path) => `${directory}/${path.replaceAll('\\', '/')}`),
  ).filter((path) => /\.test\.tsx?$/.test(path))
  const { metafile } = await build({
    entryPoints: testFiles,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outdir: 'unused',
    write: false,
    metafile: true,
    logLevel: 'silent',
  })
  const siteDependents = findDependents(metafile.inputs, [SITE_MODULE])
  const integrationDependents = findDependents(metafile.inputs, INTEGRATION_MODULES)
  const databaseDependents = findDependents(metafile.inputs, [DATABASE_MODULE])
  const projects = { unit: [], integration: [], http: [], postgres: [] }
  for (const file of testFiles) {
    const project = selectProject(file, siteDependents, integrationDependents)
    projects[project].push(file)
    if (['unit', 'integration'].includes(project) && databaseDependents.has(file))
      projects.postgres.push(file)
  }
  return projects
}

export function usesModuleMocks(testFile) {
  return /\bvi\.(mock|doMock)\(/.test(readFileSync(testFile, 'utf8'))
}
