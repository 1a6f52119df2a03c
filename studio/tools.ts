import type { ConfigContext, Tool } from 'sanity'
import { canAccessArea } from '#schemas/staff-permissions'
import { STUDIO_FEATURES } from './features'
import { getUserRole } from './role'

export function resolveTools(builtInTools: Tool[], { currentUser }: ConfigContext): Tool[] {
  const role = getUserRole(currentUser)
  const tools = STUDIO_FEATURES.flatMap((feature) => feature.tools ?? []).filter(
    ({ area }) => !area || canAccessArea(role, area),
  )
  return [
    ...tools.filter(({ isDefault }) => isDefault),
    ...builtInTools,
    ...tools.filter(({ isDefault }) => !isDefault),
  ]
}
