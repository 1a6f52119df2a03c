import { getSingleton, listEntries } from '#core/catalog/content'
import { createTableBlock, createTextBlock, createTitledList, type PdfDocument } from '#core/pdf/document'
import { getPdfMetadata } from '#core/pdf/metadata'
import type { SiteContext } from '#core/site-context'
import type { RichText } from '#schemas/objects/rich-text'
import { CAREER_LEVELS, CERTIFICATION_TIERS, listOptionValues } from '#schemas/options'
import { listRoles, type CareerRole } from './roles'

function formatSalary({ salaryRange, figuresConfirmed }: CareerRole): string {
  return salaryRange ? `${salaryRange}${figuresConfirmed ? '' : ' (sample)'}` : ''
}

function buildRoleBlocks(role: CareerRole): RichText {
  const metadata = [
    ['Skills', role.skills.join(', ')],
    ['Certifications', role.certifications.join(', ')],
    ['Learning path', role.learningPath?.title],
    ['Next roles', role.nextRoles.map(({ title }) => title).join(', ')],
    ['NICE work role', [role.niceTitle, role.niceId].filter(Boolean).join(', ')],
  ]
  return [
    createTextBlock(role.title, 'h2'),
    createTextBlock(role.description),
    ...createTitledList('Responsibilities', role.responsibilities),
    ...createTitledList('Requirements', role.requirements),
    ...createTitledList(
      'Getting there and beyond',
      metadata.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])),
    ),
  ]
}

export function buildCareerGuide(site: SiteContext): PdfDocument {
  const { header } = getSingleton(site.content, 'careerPage')
  const roles = listRoles(site.content)
  const certifications = listEntries(site.content, 'certification')
  const tierBlocks = listOptionValues(CERTIFICATION_TIERS).flatMap((tier) =>
    createTitledList(
      CERTIFICATION_TIERS[tier],
      certifications
        .filter((certification) => certification.tier === tier)
        .map(({ title, description }) => `${title}. ${description}`),
    ),
  )
  return {
    ...getPdfMetadata(site, '/career'),
    title: header.title,
    subtitle: header.text,
    blocks: [
      createTableBlock([
        ['Role', 'Level', 'Salary'],
        ...roles.map((role) => [role.title, CAREER_LEVELS[role.level], formatSalary(role)]),
      ]),
      ...roles.flatMap(buildRoleBlocks),
      ...(tierBlocks.length > 0 ? [createTextBlock('Certifications', 'h2'), ...tierBlocks] : []),
    ],
  }
}
