import type { RouteHandle } from '#core/lib/route-handle'
import { findBreakingNews } from '#web/features/articles/article-api.server'
import { createApiHandler } from '#web/lib/api-handler.server'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export const loader = createApiHandler(({ context }) => findBreakingNews(context.site))
