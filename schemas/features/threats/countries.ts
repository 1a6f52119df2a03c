import codes from 'i18n-iso-countries/codes.json' with { type: 'json' }
import type { Options } from '#schemas/options'

const regionNames = new Intl.DisplayNames('en', { type: 'region' })

/** English country names by ISO 3166-1 alpha-2 code, sorted by name. */
export const COUNTRIES: Options = Object.fromEntries(
  codes
    .map(([code = '']) => [code, regionNames.of(code) ?? code] as const)
    .sort(([, a], [, b]) => (a.normalize('NFD') < b.normalize('NFD') ? -1 : 1)),
)

/** Returns the alpha-2 code for `numericCode`, the ISO 3166-1 numeric code that world map data uses. */
export function findCountryByNumericCode(numericCode: unknown): string | undefined {
  return codes.find((row) => row[2] === numericCode)?.[0]
}
