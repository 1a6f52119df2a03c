import { getSingleton } from '#core/catalog/content'
import { createBulletList, createTextBlock, type PdfDocument } from '#core/pdf/document'
import { getPdfMetadata } from '#core/pdf/metadata'
import type { SiteContext } from '#core/site-context'
import { HYGIENE_LEVELS } from '#schemas/features/hygiene/options'
import type { RichText } from '#schemas/objects/rich-text'
import { computeAssessment, getHygieneChecklist, type Assessment } from './assessment'

export const GUIDE_FILE_BASENAME = 'cyber-hygiene-guide'

export interface GuideRequest {
  name?: string
  score?: number
  /** Ids of the checked items. If absent, the plan covers every item. */
  checked?: string[]
}

function buildPlanStep(site: SiteContext, item: Assessment['improvements'][number], index: number): RichText {
  const guideUrl = item.guide?.startsWith('/') ? site.url + item.guide : item.guide
  return [
    createTextBlock(`${index + 1}. ${item.title}`, 'h3'),
    createTextBlock(`${item.category}. Worth ${item.points} of the 100 points.`),
    ...createBulletList([...item.steps, ...(guideUrl ? [`Read more: ${guideUrl}`] : [])]),
  ]
}

function buildSection(title: string, blocks: RichText): RichText {
  return blocks.length > 0 ? [createTextBlock(title, 'h2'), ...blocks] : []
}

export function buildHygieneGuide(site: SiteContext, { name, score, checked }: GuideRequest): PdfDocument {
  const { header, plan } = getSingleton(site.content, 'hygienePage')
  const assessment = computeAssessment(getHygieneChecklist(site.content), checked ?? [], score)
  const isScored = checked !== undefined || score !== undefined
  const scoreHeading = `Your score: ${assessment.score}% (${HYGIENE_LEVELS[assessment.level]})`
  const steps = assessment.improvements.flatMap((item, index) => buildPlanStep(site, item, index))
  return {
    ...getPdfMetadata(site, '/cyber-hygiene'),
    title: `${header.title} Guide`,
    subtitle: name && `Prepared for ${name}`,
    blocks: [
      ...(isScored ? [createTextBlock(scoreHeading, 'h2')] : []),
      ...buildSection(plan.title, [
        ...(checked
          ? []
          : [createTextBlock('Every habit is here, the most useful first. Skip those that you have.')]),
        ...steps,
      ]),
      ...buildSection(
        'What you already do well',
        createBulletList(assessment.strengths.map(({ title }) => title)),
      ),
      ...buildSection('Recommendations', createBulletList(assessment.recommendations)),
    ],
  }
}
