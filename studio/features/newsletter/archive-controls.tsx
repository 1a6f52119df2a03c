import { Box, Button, Dialog, Flex, Stack, Text } from '@sanity/ui'
import { useId, useState, type ReactNode } from 'react'
import type { IssueArticle } from '#core/features/newsletter/issue-articles'
import type { IssueProgress } from '#core/features/newsletter/issues'
import { useStaffData } from '#studio/staff-api'
import { useConfirmDialog } from '#studio/ui/confirm-dialog'
import { MutedText, Notice } from '#studio/ui/layout'
import { useTask } from '#studio/ui/task'
import { issueApi } from './issue-api'

function IssueArticleList({ issueId }: { issueId: string }): ReactNode {
  const { data: articles, error } = useStaffData(issueApi.stories, { param: { id: issueId } })
  const { busy, run } = useTask()
  const [dialog, showConfirmation] = useConfirmDialog()
  const confirmRemoval = ({ path, title }: IssueArticle): void =>
    showConfirmation({
      title: 'Remove this article from the issue?',
      text: `"${title}" leaves the issue for good, in the archive and in any mail that has not gone yet. The article itself stays on the site.`,
      yes: 'Remove the article',
      onYes: () =>
        run(
          () => issueApi.stories.remove.$post({ param: { id: issueId }, json: { path } }),
          'The article is removed.',
        ),
    })
  return (
    <Stack padding={4} gap={4}>
      <MutedText>An article that is deleted or unpublished leaves the issue by itself.</MutedText>
      {error && <Notice tone="critical">{error}</Notice>}
      {articles?.length === 0 && <Text>This issue has no articles.</Text>}
      {articles?.map((article) => (
        <Flex key={article.path} gap={3} align="center">
          <Box flex={1}>
            <Text>{article.title}</Text>
          </Box>
          <Button
            text="Remove"
            aria-label={`Remove ${article.title}`}
            mode="ghost"
            tone="critical"
            disabled={busy}
            onClick={() => confirmRemoval(article)}
          />
        </Flex>
      ))}
      {dialog}
    </Stack>
  )
}

export function ArchiveControls({ issue }: { issue: IssueProgress }): ReactNode {
  const { id, slug, hiddenAt } = issue
  const dialogId = useId()
  const [isDialogOpen, setDialogOpen] = useState(false)
  const { busy, run } = useTask()
  const toggleHidden = (): void =>
    run(
      () => issueApi.archive.$post({ param: { id }, json: { hidden: !hiddenAt } }),
      hiddenAt ? 'The issue is back in the archive.' : 'The issue is no longer in the archive.',
    )
  return (
    <>
      {!hiddenAt && (
        <Button
          as="a"
          href={`/newsletter/issues/${slug}`}
          target="_blank"
          text="See it in the archive"
          mode="ghost"
        />
      )}
      <Button text="Remove an article" mode="ghost" onClick={() => setDialogOpen(true)} />
      <Button
        text={hiddenAt ? 'Put it back in the archive' : 'Remove it from the archive'}
        mode="ghost"
        tone={hiddenAt ? 'default' : 'critical'}
        disabled={busy}
        onClick={toggleHidden}
      />
      {isDialogOpen && (
        <Dialog
          id={dialogId}
          header="Articles in this issue"
          width={1}
          zOffset={1_000}
          onClose={() => setDialogOpen(false)}
        >
          <IssueArticleList issueId={id} />
        </Dialog>
      )}
    </>
  )
}
