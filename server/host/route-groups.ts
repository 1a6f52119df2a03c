import type { ServerBuild } from '@remix-run/node'

function getFirstSegment(path = ''): string {
  return /^\/?([^/?]*)/.exec(path)?.[1] ?? ''
}

/** A splat or parameter segment may match any path. */
const DYNAMIC_SEGMENT_PATTERN = /[*:]/

function narrowBuild(build: ServerBuild, segment: string): ServerBuild {
  function filterRoutes<Route extends { parentId?: string; path?: string } | undefined>(
    routes: Record<string, Route>,
  ): Record<string, Route> {
    const canMatch = ([, route]: [string, Route]): boolean => {
      const routeSegment = getFirstSegment(route?.path)
      return (
        route?.parentId !== 'root' ||
        routeSegment === '' ||
        routeSegment === segment ||
        DYNAMIC_SEGMENT_PATTERN.test(routeSegment)
      )
    }
    return Object.fromEntries(Object.entries(routes).filter(canMatch))
  }
  return {
    ...build,
    routes: filterRoutes(build.routes),
    assets: { ...build.assets, routes: filterRoutes(build.assets.routes) },
  }
}

/**
 * Remix sorts and compiles all its routes three times per page, which is a fifth of the render time. This creates a
 * handler for each first segment, from the few routes that could match, and returns a function that selects the handler
 * for a path.
 */
export function groupRoutes<Handler>(
  build: ServerBuild,
  createHandler: (build: ServerBuild) => Handler,
): (path: string) => Handler {
  const segments = new Set(Object.values(build.routes).map((route) => getFirstSegment(route?.path)))
  const handlers = new Map(
    [...segments].map((segment) => [segment, createHandler(narrowBuild(build, segment))]),
  )
  const fallbackHandler = createHandler(build)
  return (path) => handlers.get(getFirstSegment(path)) ?? fallbackHandler
}
