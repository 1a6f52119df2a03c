import { getSingleton, type Content } from '#core/catalog/content'
import { listLearningPaths } from '#core/features/learning/paths'
import type { Topic } from '#schemas/features/challenge/options'

export interface SuggestedLesson {
  category: Topic
  title: string
  path: string
}

/** Returns the lesson that editors selected for each category, omitting lessons that have no page. */
export function listSuggestedLessons(content: Content): SuggestedLesson[] {
  const modules = listLearningPaths(content).flatMap((path) => path.modules)
  return getSingleton(content, 'challengePage').lessons.flatMap(({ category, lesson }) => {
    const lessonModule = modules.find(({ id }) => id === lesson)
    return lessonModule ? [{ category, title: lessonModule.title, path: lessonModule.path }] : []
  })
}
