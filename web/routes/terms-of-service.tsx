import type { LoaderFunctionArgs } from '@remix-run/node'
import type { LegalData } from '#web/features/pages/legal-page'
import { loadLegalPage } from '#web/features/pages/legal.server'

export { LegalPage as default, legalMeta as meta } from '#web/features/pages/legal-page'

export function loader({ context }: LoaderFunctionArgs): LegalData {
  return loadLegalPage(context.site, 'termsOfService')
}
