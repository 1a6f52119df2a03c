import type { CurrentUser } from 'sanity'
import { findOption } from '#schemas/options'
import { ROLES, type Role } from '#schemas/roles'
import { HOSTED_CONFIG } from './connection/hosted-config'

/** Controls only what the Studio displays. The server enforces permissions. */
export function getUserRole(user: Pick<CurrentUser, 'roles'> | null): Role {
  return HOSTED_CONFIG?.staff.role ?? findOption(ROLES, user?.roles[0]?.name) ?? 'writer'
}
