import { hasStarterMarker } from '#core/starter/starter-marker'
import { resolvePackagePath } from '#server/paths'
import type { Cms } from './cms'

/** Returns whether the starter content was added: it is added only once per CMS. */
export async function addStarterContent({ client }: Cms): Promise<boolean> {
  if (await hasStarterMarker(client)) return false
  console.log('Adding the starter content…')
  const { installStarterContent } = await import('#core/starter/install-starter')
  await installStarterContent(client, resolvePackagePath('content'))
  return true
}
