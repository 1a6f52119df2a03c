import { ArrowUpRight, Award } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ImageView } from '#core/catalog/assets'
import type { Entry } from '#core/catalog/entry'
import { formatNumber } from '#schemas/format-number'
import type { Heading } from '#schemas/objects/page-copy'
import { LEVELS } from '#schemas/options'
import { Badge, LEVEL_TONES } from '#web/ui/badge'
import { FilteredList, type ListConfig } from '#web/ui/filtered-list'
import { Page, Section } from '#web/ui/layout'
import { ExternalLink } from '#web/ui/links'
import { Chips } from '#web/ui/lists'
import { ResponsiveImage } from '#web/ui/responsive-image'
import { CATEGORY_FACET, PopularityStats, RESOURCES_BACK_LINK } from './list-parts'

type Course = Omit<Entry<'course'>, 'thumbnail'> & { image?: ImageView }
type CoursePath = Heading & { key: string; courses: Pick<Course, 'title' | 'url'>[] }

export interface CoursesData {
  header: Heading
  courses: Course[]
  pathsHeading: Heading
  paths: CoursePath[]
}

const COURSE_LIST_CONFIG: ListConfig<Course> = {
  noun: 'courses',
  getSearchTexts: ({ title, description, skills }) => [title, description, ...skills],
  facets: [
    {
      name: 'level',
      label: 'Level',
      allLabel: 'All Levels',
      options: LEVELS,
      getValue: ({ level }) => level,
    },
    CATEGORY_FACET,
  ],
}

function CourseCard({ course }: { course: Course }): ReactNode {
  const {
    title,
    description,
    provider,
    duration,
    level,
    category,
    certification,
    skills,
    url,
    image,
    enrolled,
  } = course
  return (
    <article className="card flex flex-col gap-3">
      {image && <ResponsiveImage image={image} sizes="400px" className="w-full rounded-md" />}
      <div className="flex flex-wrap gap-2">
        <Badge tone={LEVEL_TONES[level]}>{LEVELS[level]}</Badge>
        <Badge>{category}</Badge>
        {certification && (
          <Badge tone="blue">
            <Award /> Certificate
          </Badge>
        )}
      </div>
      <h2 className="headline text-subheading">{title}</h2>
      <p className="text-sm font-medium">{[provider, duration].filter(Boolean).join(' · ')}</p>
      <p className="text-[0.9375rem] text-muted">{description}</p>
      <Chips items={skills} maxCount={3} />
      <div className="mt-auto grid gap-3 pt-2">
        <PopularityStats
          rating={course.rating}
          audience={enrolled ? `${formatNumber(enrolled)} enrolled` : undefined}
          isConfirmed={course.figuresConfirmed}
        />
        <ExternalLink href={url} className="button button-primary">
          Start Learning<span className="sr-only">: {title}</span> <ArrowUpRight />
        </ExternalLink>
      </div>
    </article>
  )
}

function CoursePathCard({ path: { title, text, courses } }: { path: CoursePath }): ReactNode {
  return (
    <div className="rounded-lg bg-wash p-5">
      <h3 className="headline text-subheading">{title}</h3>
      {text && <p className="mt-1 text-muted">{text}</p>}
      <ol className="mt-3 list-decimal space-y-3 pl-6 marker:font-bold">
        {courses.map((course) => (
          <li key={course.url}>
            <ExternalLink href={course.url} className="link">
              {course.title}
            </ExternalLink>
          </li>
        ))}
      </ol>
    </div>
  )
}

export function CoursesPage({ header, courses, pathsHeading, paths }: CoursesData): ReactNode {
  return (
    <Page {...header} back={RESOURCES_BACK_LINK}>
      <FilteredList
        list={COURSE_LIST_CONFIG}
        items={courses}
        renderCard={(course) => <CourseCard course={course} />}
      />
      {paths.length > 0 && (
        <Section {...pathsHeading}>
          <div className="grid gap-4 md:grid-cols-3">
            {paths.map((path) => (
              <CoursePathCard key={path.key} path={path} />
            ))}
          </div>
        </Section>
      )}
    </Page>
  )
}
