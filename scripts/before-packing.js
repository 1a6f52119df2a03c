// npm runs `prepare` before it packs this directory, for a tarball or a git install, and also after each install in the
// checkout itself. Only a package needs the build.
import { relative } from 'node:path'
import { PROJECT_ROOT } from './steps.js'

const { npm_command: command, npm_config_local_prefix: projectDirectory = PROJECT_ROOT } = process.env

if (command === 'pack' || command === 'publish' || relative(PROJECT_ROOT, projectDirectory) !== '')
  await import('./prepare.js')
