import { submitAnswer } from '#core/features/challenge/submit'
import type { RouteHandle } from '#core/lib/route-handle'
import { createPostHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = { cache: 'none' }

export const action = createPostHandler(submitAnswer)
export const loader = action
