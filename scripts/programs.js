import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Returns the candidate path of the executable `name` in each PATH directory. */
export function listPathCandidates(name) {
  return (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name))
}

/** Returns the command that installs the Debian package `name`, or undefined if this user cannot run it. */
export function buildAptInstallCommand(name) {
  if (process.getuid?.() !== 0 || !listPathCandidates('apt-get').some(existsSync)) return undefined
  return `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${name}`
}
