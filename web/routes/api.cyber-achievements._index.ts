import { listAchievements } from '#core/features/challenge/achievements'
import { createPaginatedResponse } from '#web/lib/api-list.server'
import { createApiHandler } from '#web/lib/http.server'

export const loader = createApiHandler(({ request, context: { site } }) =>
  createPaginatedResponse(request, listAchievements(site.content)),
)
