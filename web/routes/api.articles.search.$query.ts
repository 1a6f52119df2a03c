import { createArticleListResponse } from '#web/features/articles/article-api.server'
import { createApiHandler } from '#web/lib/http.server'

export const loader = createApiHandler(({ request, params, context }) =>
  createArticleListResponse(context.site, request, { search: params.query, includesExternal: true }),
)
