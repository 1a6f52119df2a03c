import { parseResponse } from 'hono/client'
import type { ReactNode } from 'react'
import { formatCount } from '#schemas/format-number'
import { staffApi } from '#studio/staff-api'
import { useConfirmDialog } from '#studio/ui/confirm-dialog'
import { useTask } from '#studio/ui/task'

/** Shows the record counts for an email address, and erases the records on confirmation. */
export function useErasureDialog(): [ReactNode, (email: string) => void] {
  const { run } = useTask()
  const [dialog, showConfirmation] = useConfirmDialog()
  async function confirmErasure(email: string): Promise<void> {
    const { subscriptions, enquiries, mails } = await parseResponse(
      staffApi.audience.subscribers.holdings.$post({ json: { email } }),
    )
    const recordSummary = `${formatCount(subscriptions, 'subscriber record')}, ${formatCount(enquiries, 'enquiry', 'enquiries')} and ${formatCount(mails, 'stored mail')}`
    showConfirmation({
      title: `Erase ${email}?`,
      text: `This removes ${recordSummary}, and cannot be undone. Only a scrambled fingerprint of the address stays, so that no import adds it again. Its owner can still sign up.`,
      yes: 'Erase everything',
      onYes: () =>
        run(() => staffApi.audience.subscribers.erase.$post({ json: { email } }), 'The address is erased.'),
    })
  }
  return [dialog, (email) => run(() => confirmErasure(email))]
}
