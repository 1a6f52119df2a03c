import type { HttpBindings } from '@hono/node-server'
import type { MiddlewareHandler } from 'hono'
import type { AuthenticatedStaff } from '#core/auth/sessions'
import { AppError } from '#core/lib/errors'
import { canAccessArea, type StaffArea } from '#schemas/staff-permissions'

export interface StaffEnv {
  Bindings: HttpBindings
  Variables: { staff: AuthenticatedStaff }
}

/** Returns middleware that throws a 403 unless the staff member's role may access `area`. */
export function requirePermission(area: StaffArea): MiddlewareHandler<StaffEnv> {
  return async (c, next) => {
    const { role } = c.var.staff
    if (!canAccessArea(role, area)) throw new AppError(403, 'forbidden', `The ${role} role may not do this.`)
    await next()
  }
}

/**
 * A write requires a recent password confirmation. An API token has no password, and is authorized by its role alone.
 */
export const requireRecentPassword: MiddlewareHandler<StaffEnv> = async (c, next) => {
  if (c.req.method !== 'GET' && c.var.staff.session?.isConfirmed === false)
    throw new AppError(403, 'password_needed', 'Enter your password first.')
  await next()
}
