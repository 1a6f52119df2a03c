import { mkdir, readFile, writeFile } from 'node:fs/promises'
import subsetFont from 'subset-font'
import { writeLicenseNotices } from './license-notices.js'

const OUTPUT_DIRECTORY = 'build/fonts'
const SANS = 'node_modules/@fontsource-variable/public-sans/files/public-sans-*-wght-normal'
const SERIF = 'node_modules/@fontsource/source-serif-4/files/source-serif-4-*'

const FACES = {
  sans: { file: SANS, family: 'Public Sans', weight: '400 700', axes: { wght: { min: 400, max: 700 } } },
  headline: { file: `${SERIF}-600-normal`, family: 'Source Serif', weight: 600 },
  text: { file: `${SERIF}-400-normal`, family: 'Source Serif', weight: 400 },
  'headline-italic': { file: `${SERIF}-600-italic`, family: 'Source Serif', weight: 600, style: 'italic' },
  'text-italic': { file: `${SERIF}-400-italic`, family: 'Source Serif', weight: 400, style: 'italic' },
}

/**
 * A browser downloads a subset only if the page uses its characters. Other writing systems fall back to system fonts.
 */
const SUBSETS = {
  english: {
    sourceSubset: 'latin',
    range: '20-7E,A0,A3,A9,B7,E9,2013-2014,2018-2019,201C-201D,2022,2026,20AC',
  },
  western: {
    sourceSubset: 'latin',
    range: 'A1-A2,A4-A8,AA-B6,B8-E8,EA-FF,131,152-153,201A,201E,2032-2033,2039-203A,2122,2212',
  },
  extended: { sourceSubset: 'latin-ext', range: '100-130,132-151,154-2BA,1E00-1E9F' },
}

function expandUnicodeRange(range) {
  const codePoints = range.split(',').flatMap((span) => {
    const [first, last = first] = span.split('-').map((hex) => parseInt(hex, 16))
    return Array.from({ length: last - first + 1 }, (_, index) => first + index)
  })
  return String.fromCodePoint(...codePoints)
}

async function writeSubset(face, subset) {
  const { file, family, weight, style = 'normal', axes } = FACES[face]
  const { sourceSubset, range } = SUBSETS[subset]
  const sourceFont = await readFile(`${file.replace('*', sourceSubset)}.woff2`)
  const options = { variationAxes: axes, keepFeatures: ['kern', 'liga', 'tnum'] }
  await writeFile(
    `${OUTPUT_DIRECTORY}/${face}-${subset}.woff2`,
    await subsetFont(sourceFont, expandUnicodeRange(range), options),
  )
  // Pages preload these. `font-display: optional` never swaps a font in late, so there is no layout shift.
  const isPreloaded = subset === 'english' && style === 'normal'
  return `@font-face {
    font-family: '${family}';
    font-style: ${style};
    font-weight: ${weight};
    font-display: ${isPreloaded ? 'optional' : 'swap'};
    src: url('./${face}-${subset}.woff2');
    unicode-range: U+${range.replaceAll(',', ', U+')};
  }`
}

/** Splits the site's fonts into subsets, which halves the font bytes that an English page loads. */
export async function splitFonts() {
  await mkdir(OUTPUT_DIRECTORY, { recursive: true })
  const rules = []
  for (const face of Object.keys(FACES))
    for (const subset of Object.keys(SUBSETS)) rules.push(await writeSubset(face, subset))
  await writeFile(`${OUTPUT_DIRECTORY}/fonts.css`, rules.join('\n'))
  writeLicenseNotices(
    'site-fonts',
    Object.values(FACES).map(({ file }) => file),
  )
}
