import type { ReactNode } from 'react'
import type { ArticleView } from '#core/features/articles/articles'
import type { Term } from '#core/features/resources/glossary'
import { ArticleGrid } from '#web/features/articles/article-card'
import { Page, Section } from '#web/ui/layout'
import { LeadParagraph } from '#web/ui/prose'
import { formatTermName, TermBadges, TermDetails } from './term-parts'

export interface TermData {
  term: Term
  articles: ArticleView[]
}

export function TermPage({ term, articles }: TermData): ReactNode {
  return (
    <Page
      title={formatTermName(term)}
      back={{ to: '/resources/glossary', label: 'Back to Glossary' }}
      above={<TermBadges term={term} />}
    >
      <div className="max-w-3xl space-y-6">
        <LeadParagraph>{term.definition}</LeadParagraph>
        <TermDetails term={term} />
      </div>
      {articles.length > 0 && (
        <Section title="In our articles">
          <ArticleGrid articles={articles} />
        </Section>
      )}
    </Page>
  )
}
