import { requestGuide } from '#core/features/hygiene/guide-request'
import type { RouteHandle } from '#core/lib/route-handle'
import { createPostHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = { cache: 'none' }

export const action = createPostHandler(requestGuide)
export const loader = action
