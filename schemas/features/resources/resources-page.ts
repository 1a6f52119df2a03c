import { defineListField, defineReferenceField, defineRowField } from '#schemas/model/composites'
import { defineSingletonType } from '#schemas/model/document'
import { optional } from '#schemas/model/field'
import { defineLineField, defineParagraphField } from '#schemas/model/scalars'
import { defineHeadingField, defineLinkCardsField } from '#schemas/objects/page-copy'

export const resourcesPage = defineSingletonType(
  'Resource pages',
  {
    header: defineHeadingField('Learning Resources', 'Top of the overview'),
    curated: defineHeadingField('Curated Resources'),
    platformsHeading: defineHeadingField('Featured Platforms'),
    platforms: defineLinkCardsField('Featured platforms'),
    promos: defineLinkCardsField('Tiles at the end of the overview'),
    courses: defineHeadingField('Free Courses', 'Top of the courses page'),
    coursePathsHeading: defineHeadingField('Recommended Learning Paths'),
    coursePaths: defineListField(
      'Recommended course paths',
      defineRowField('coursePath', 'Path', {
        title: defineLineField('Title'),
        text: optional(defineParagraphField('Description')),
        courses: defineListField('Courses, in order', defineReferenceField('Course', 'course')),
      }),
    ),
    tools: defineHeadingField('Security Tools', 'Top of the tools page'),
    toolCategoriesHeading: defineHeadingField('Tool Categories'),
    toolCategories: defineLinkCardsField('Tool categories'),
    cheatSheets: defineHeadingField('Cheat Sheets', 'Top of the cheat sheets page'),
    collectionsHeading: defineHeadingField('Featured Collections'),
    collections: defineLinkCardsField('Cheat sheet collections'),
    glossary: defineHeadingField('Cybersecurity Glossary', 'Top of the glossary'),
    quickReference: defineHeadingField('Quick Reference'),
  },
  {
    url: { path: '/resources' },
    studioList: { order: 100 },
    permissions: { editor: 'publish' },
    sitemap: true,
  },
)
