import type { RouteHandle } from '#core/lib/route-handle'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export async function loader(): Promise<Response> {
  const { renderWorldSvg } = await import('#core/features/threats/world')
  return new Response(renderWorldSvg(), {
    headers: { 'content-type': 'image/svg+xml', 'cache-control': 'public, max-age=604800' },
  })
}
