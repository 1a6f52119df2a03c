import type { RouteHandle } from '#core/lib/route-handle'

export { loader } from './$'
export { ErrorBoundary, ErrorBoundary as default, meta } from './learning-path.$id'

export const handle: RouteHandle = { cache: 'none' }
