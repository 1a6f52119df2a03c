import type { LoaderFunctionArgs } from '@remix-run/node'
import { AppError, isAppError } from '#core/lib/errors'
import type { SiteContext } from '#core/site-context'
import { withInternalErrorHandling } from './internal-errors.server'

/** Wraps a loader or action under /api. Serializes its result, or an AppError, as JSON. */
export function createApiHandler(
  handler: (args: LoaderFunctionArgs) => unknown,
): (args: LoaderFunctionArgs) => Promise<Response> {
  return async (args) => {
    try {
      const result = await withInternalErrorHandling(args.context.site, () => handler(args))
      return result instanceof Response ? result : Response.json(result ?? null)
    } catch (error) {
      if (!isAppError(error)) throw error
      return Response.json(error, { status: error.status })
    }
  }
}

async function readJson(request: Request): Promise<unknown> {
  return request.json().catch(() => {
    throw new AppError(400, 'bad_json', 'The request body is not valid JSON.')
  })
}

/** Creates an endpoint that accepts JSON by POST. The HTTP server adds the error body to the 405 for other methods. */
export function createPostHandler(
  handler: (site: SiteContext, input: unknown) => Promise<unknown>,
): ReturnType<typeof createApiHandler> {
  return createApiHandler(async ({ request, context: { site } }) => {
    if (request.method !== 'POST') return new Response(null, { status: 405 })
    return handler(site, await readJson(request))
  })
}
