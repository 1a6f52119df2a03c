import { getEntrySlugOrId, getSingleton, listEntries, type Content } from '#core/catalog/content'
import { HYGIENE_CATEGORIES, type HygieneLevel } from '#schemas/features/hygiene/options'

export interface HygieneItem {
  id: string
  category: string
  title: string
  description: string
  weight: number
  steps: string[]
  guide?: string
}

export function listHygieneItems(content: Content): HygieneItem[] {
  return listEntries(content, 'hygieneItem').map((entry) => {
    const { category, title, description, weight, steps, guide } = entry
    const id = decodeURIComponent(getEntrySlugOrId(content, 'hygieneItem', entry))
    return { id, category: HYGIENE_CATEGORIES[category], title, description, weight, steps, guide }
  })
}

const MIN_SCORE_BY_LEVEL: [HygieneLevel, number][] = [
  ['excellent', 90],
  ['good', 75],
  ['fair', 60],
  ['poor', 40],
]

export function getHygieneLevel(score: number): HygieneLevel {
  return MIN_SCORE_BY_LEVEL.find(([, minScore]) => score >= minScore)?.[0] ?? 'critical'
}

function sumWeights(items: HygieneItem[]): number {
  return items.reduce((sum, { weight }) => sum + weight, 0)
}

export interface Assessment {
  score: number
  level: HygieneLevel
  strengths: HygieneItem[]
  /** The unchecked items by descending weight, with the points that each would add. */
  improvements: (HygieneItem & { points: number })[]
  recommendations: string[]
}

export interface Checklist {
  items: HygieneItem[]
  recommendations: { text: string; below: number | undefined }[]
}

export function getHygieneChecklist(content: Content): Checklist {
  return {
    items: listHygieneItems(content),
    recommendations: getSingleton(content, 'hygienePage').recommendations,
  }
}

/** `scoreOverride` is for API clients that compute the score themselves. */
export function computeAssessment(
  { items, recommendations }: Checklist,
  checkedIds: string[],
  scoreOverride?: number,
): Assessment {
  const toPercent = (weight: number): number => Math.round((100 * weight) / (sumWeights(items) || 1))
  const sortedItems = items.toSorted((a, b) => b.weight - a.weight)
  const strengths = sortedItems.filter(({ id }) => checkedIds.includes(id))
  const score = scoreOverride ?? toPercent(sumWeights(strengths))
  return {
    score,
    level: getHygieneLevel(score),
    strengths,
    improvements: sortedItems
      .filter((item) => !strengths.includes(item))
      .map((item) => ({ ...item, points: toPercent(item.weight) })),
    recommendations: recommendations.filter(({ below = Infinity }) => score < below).map(({ text }) => text),
  }
}
