import { AppError } from '#core/lib/errors'
import type { RouteHandle } from '#core/lib/route-handle'
import { createApiHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = { cache: 'none' }

export const loader = createApiHandler(() => {
  throw new AppError(404, 'not_found', 'There is no such endpoint.')
})

export const action = loader
