import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node'
import { confirmSubscription, getConfirmationState } from '#core/features/newsletter/subscription'
import type { RouteHandle } from '#core/lib/route-handle'
import { createTokenPageResponse, type TokenPageTexts } from '#web/features/newsletter/token-page'

export { TokenPage as default, buildTokenPageMeta as meta } from '#web/features/newsletter/token-page'

export const handle: RouteHandle = { cache: 'none' }

const PAGE_TEXTS: TokenPageTexts = {
  open: {
    title: 'Confirm your subscription',
    text: 'Press the button to start getting the newsletter.',
    button: 'Confirm subscription',
  },
  done: {
    title: 'You are subscribed',
    text: 'Thank you. The next issue will come to your inbox.',
    button: 'Read past issues',
  },
  unknown: {
    title: 'This link no longer works',
    text: 'It has expired, or the address has left the list since. Sign up again to get a new link.',
    button: 'Go to the sign-up form',
  },
}

export async function loader({ params: { token = '' }, context }: LoaderFunctionArgs): Promise<Response> {
  return createTokenPageResponse(PAGE_TEXTS, await getConfirmationState(context.site.db, token))
}

export async function action({ params: { token = '' }, context }: ActionFunctionArgs): Promise<null> {
  await confirmSubscription(context.site.db, token)
  return null
}
