import { toImageView, WIDE_ASPECT_RATIO } from '#core/catalog/assets'
import { getSingleton, listEntries, listEntriesByIds, type Content } from '#core/catalog/content'
import { pickFields } from '#web/lib/pick'
import type { CoursesData } from './courses-page'
import type { ResourceHubData } from './hub-page'

export function loadResourceHub(content: Content): ResourceHubData {
  const copy = getSingleton(content, 'resourcesPage')
  const lists = {
    'free-courses': copy.courses,
    tools: copy.tools,
    'cheat-sheets': copy.cheatSheets,
    glossary: copy.glossary,
  }
  return {
    ...pickFields(copy, ['header', 'curated', 'platformsHeading', 'platforms', 'promos']),
    lists: Object.entries(lists).map(([key, heading]) => ({ ...heading, key, href: `/resources/${key}` })),
    resources: listEntries(content, 'resource'),
  }
}

export function loadCourses(content: Content): CoursesData {
  const copy = getSingleton(content, 'resourcesPage')
  return {
    header: copy.courses,
    courses: listEntries(content, 'course').map(({ thumbnail, ...course }) => ({
      ...course,
      picture: thumbnail && toImageView(content.assets, thumbnail, WIDE_ASPECT_RATIO),
    })),
    pathsHeading: copy.coursePathsHeading,
    paths: copy.coursePaths.map((path) => ({
      ...path,
      courses: listEntriesByIds(content, 'course', path.courses).map(({ title, url }) => ({ title, url })),
    })),
  }
}
