import { runCommand } from './steps.js'

/** Vitest's global set-up. Workers and the CLI run from their bundles, and the `http` project renders the built site. */
export default function prepareTests(project) {
  runCommand(`node scripts/prepare.js ${project.name.startsWith('http') ? 'host fonts site' : 'host'}`)
}
