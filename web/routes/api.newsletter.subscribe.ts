import { requestSubscription } from '#core/features/newsletter/subscription'
import type { RouteHandle } from '#core/lib/route-handle'
import { createPostHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = { cache: 'none' }

export const action = createPostHandler(requestSubscription)
export const loader = action
