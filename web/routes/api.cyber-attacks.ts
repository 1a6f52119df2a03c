import { loadIntelligence, whole } from '../../core/threats/intelligence'
import { ATTACK_ORIGINS } from '../../schemas/threats/options'
import { filteredReply } from '../features/threats/api.server'
import { api } from '../lib/http.server'

export const loader = api(async ({ request, context }) =>
  filteredReply(request, whole(await loadIntelligence(context.site)).attacks, ATTACK_ORIGINS),
)
