import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT_ROOT } from './steps.js'

const OUTPUT_DIRECTORY = join(PROJECT_ROOT, 'build/licenses')
/** Matches the innermost installed package. A copy that a package vendors in a subdirectory counts as that package. */
const PACKAGE_DIRECTORY_PATTERN = /(?:node_modules\/(?:@[^/]+\/)?[^./][^/]*\/)+/
const NOTICE_FILE_PATTERN = /^(.*[-_.])?(licen[cs]e|copying|notice|ofl)(?!.*\.([cm]?[jt]s|json|map)$)/i

function formatNotice(packageDirectory) {
  const directory = join(PROJECT_ROOT, packageDirectory)
  const readText = (fileName) => readFileSync(join(directory, fileName), 'utf8').trim()
  const { name, version, license = 'see below', author } = JSON.parse(readText('package.json'))
  const texts = readdirSync(directory, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE_PATTERN.test(entry.name))
    .map((entry) => readText(entry.name))
  if (texts.length === 0)
    texts.push(`The package has no licence file. Author: ${author?.name ?? author ?? 'not stated'}.`)
  return [`${name} ${version} (${license.type ?? license})`, ...texts].join('\n\n')
}

/** Returns the licence notice of every package that contains one of `filePaths`. Project files are skipped. */
export function formatLicenseNotices(filePaths) {
  const directories = filePaths.flatMap((path) => PACKAGE_DIRECTORY_PATTERN.exec(path)?.[0] ?? [])
  const notices = new Set([...new Set(directories)].map(formatNotice))
  return `${[...notices].sort().join(`\n\n${'='.repeat(80)}\n\n`)}\n`
}

/** Writes build/licenses/`bundleName`.txt for a bundle that was built from `filePaths`. */
export function writeLicenseNotices(bundleName, filePaths) {
  mkdirSync(OUTPUT_DIRECTORY, { recursive: true })
  writeFileSync(join(OUTPUT_DIRECTORY, `${bundleName}.txt`), formatLicenseNotices(filePaths))
}

/**
 * Returns a Vite plugin that writes the notices for the modules in the output.
 * @param {string} bundleName
 * @param {string[]} inlinedPaths Files that another plugin inlines, and that are therefore not modules.
 * @returns {import('vite').Plugin}
 */
export function createLicenseNoticesPlugin(bundleName, inlinedPaths = []) {
  return {
    name: 'license-notices',
    generateBundle(_options, bundle) {
      const bundledPaths = Object.values(bundle).flatMap((file) => file.moduleIds ?? file.originalFileNames)
      writeLicenseNotices(bundleName, [...bundledPaths, ...inlinedPaths])
    },
  }
}
