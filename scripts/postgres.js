import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { buildAptInstallCommand, listPathCandidates } from './programs.js'
import { PROJECT_ROOT, runCommand } from './steps.js'

const DEBIAN_INSTALL_DIRECTORY = '/usr/lib/postgresql'
const CONDA_INSTALL_DIRECTORY = '.cache/postgres'

/** Returns the directory that contains `initdb` and `postgres`. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_INSTALL_DIRECTORY)
    ? readdirSync(DEBIAN_INSTALL_DIRECTORY).sort((a, b) => b - a)
    : []
  const directories = [
    process.env.POSTGRES_BIN,
    ...versions.map((version) => join(DEBIAN_INSTALL_DIRECTORY, version, 'bin')),
  ]
  const serverPath = [
    ...directories.flatMap((directory) => (directory ? join(directory, 'postgres') : [])),
    ...listPathCandidates('postgres'),
    join(PROJECT_ROOT, CONDA_INSTALL_DIRECTORY, 'bin/postgres'),
  ].find(existsSync)
  return serverPath && dirname(realpathSync(serverPath))
}

function installPostgres() {
  const condaCommand = `micromamba create -y -q -p "${join(PROJECT_ROOT, CONDA_INSTALL_DIRECTORY)}" -c conda-forge postgresql`
  const command =
    buildAptInstallCommand('postgresql') ??
    (listPathCandidates('micromamba').some(existsSync) && condaCommand)
  if (!command) {
    console.error(
      'The tests need PostgreSQL. Install it, or set POSTGRES_BIN to the directory that contains initdb.',
    )
    process.exit(1)
  }
  console.error('Installing PostgreSQL for the database tests…')
  runCommand(command)
}

if (process.argv[1] === import.meta.filename && !findPostgres()) installPostgres()
