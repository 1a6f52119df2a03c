import { getSingleton, listEntries, type Content } from '#core/catalog/content'
import type { Entry } from '#core/catalog/entry'
import { searchArticles, type ArticlePage } from '#core/features/articles/articles'
import { listLearningPaths, type LearningPath } from '#core/features/learning/paths'
import type { Heading } from '#schemas/objects/page-copy'
import { LEVELS, listOptionValues, type Level } from '#schemas/options'
import { getActiveTab } from '#web/ui/tabs'
import { HUB_TABS } from './hub-tabs'

const MAX_TUTORIALS_PER_LEVEL = 12

export interface TutorialLevel extends ArticlePage {
  level: Level
  heading: Heading
}

/** Only the active tab's list is populated. */
export interface LearningHubData {
  header: Heading
  search: string
  paths: LearningPath[]
  levels: TutorialLevel[]
  certifications: Entry<'certification'>[]
}

export function loadLearningHub(content: Content, query: URLSearchParams): LearningHubData {
  const copy = getSingleton(content, 'learningPage')
  const tab = getActiveTab(HUB_TABS, query)
  const search = query.get('search') ?? ''
  const getTutorialLevel = (level: Level): TutorialLevel => ({
    level,
    heading: copy[level],
    ...searchArticles(content, search, { level }, { limit: MAX_TUTORIALS_PER_LEVEL }),
  })
  return {
    header: copy.header,
    search,
    paths: tab === 'paths' ? listLearningPaths(content) : [],
    levels: tab === 'tutorials' ? listOptionValues(LEVELS).map(getTutorialLevel) : [],
    certifications: tab === 'certifications' ? listEntries(content, 'certification') : [],
  }
}
