/** Few widths, so that clients share the resized files. */
export const IMAGE_WIDTHS = [128, 320, 480, 680, 900, 1200, 1600] as const
export type ImageWidth = (typeof IMAGE_WIDTHS)[number]

/** Below the default of 75: on a phone, the lead image dominates the load time. */
const QUALITY = 55

export const formatPageQuery = (width: ImageWidth): string => `auto=format&q=${QUALITY}&w=${width}`
export const formatPortableQuery = (width: ImageWidth): string => `w=${width}&fm=jpg`

const SITE_QUERIES = new Set(
  IMAGE_WIDTHS.flatMap((width) => [formatPageQuery(width), formatPortableQuery(width)]).map(
    (query) => `fit=max&${query}`,
  ),
)

/** Whether `search`, apart from `rect`, is one of the few queries that the site itself generates. */
export function isSiteImageQuery({ rect, ...search }: Record<string, string>): boolean {
  return SITE_QUERIES.has(String(new URLSearchParams(search)))
}
