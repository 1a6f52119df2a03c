import type { LoaderFunctionArgs } from '@remix-run/node'
import type { RouteHandle } from '#core/lib/route-handle'
import type { LegalData } from '#web/features/pages/legal-page'
import { loadLegalPage } from '#web/features/pages/legal.server'

export { LegalPage as default, legalMeta as meta } from '#web/features/pages/legal-page'

export const handle: RouteHandle = { cache: 'short', queryParameters: [] }

export function loader({ context }: LoaderFunctionArgs): LegalData {
  return loadLegalPage(context.site, 'privacyPolicy')
}
