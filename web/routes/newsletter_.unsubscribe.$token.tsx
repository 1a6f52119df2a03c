import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { getUnsubscribeState, unsubscribeByToken } from '#core/features/newsletter/subscription'
import type { RouteHandle } from '#core/lib/route-handle'
import { createTokenPageResponse, type TokenPageTexts } from '#web/features/newsletter/token-page'

export { TokenPage as default, buildTokenPageMeta as meta } from '#web/features/newsletter/token-page'

export const handle: RouteHandle = { cache: 'none' }

const PAGE_TEXTS: TokenPageTexts = {
  open: {
    title: 'Leave the newsletter?',
    text: 'Press the button and we will stop sending it.',
    button: 'Unsubscribe',
  },
  done: {
    title: 'You are unsubscribed',
    text: 'We will send you no more issues. You can still read them all on the site.',
    button: 'Read past issues',
  },
  unknown: {
    title: 'This link belongs to no subscription',
    text: 'Either the address has been erased from our list, or part of the link is missing. If issues still come, use the link in the latest one.',
    button: 'Go to the newsletter',
  },
}

export async function loader({ params: { token = '' }, context }: LoaderFunctionArgs): Promise<Response> {
  return createTokenPageResponse(PAGE_TEXTS, await getUnsubscribeState(context.site.db, token))
}

/** Also handles a mail provider's one-click POST (RFC 8058), which may have any body and must not be redirected. */
export async function action({ params: { token = '' }, context }: ActionFunctionArgs): Promise<null> {
  await unsubscribeByToken(context.site.db, token)
  return null
}
