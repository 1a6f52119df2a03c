import type { SanityClient } from '@sanity/client'

/** Written with the starter content, so that a site whose editors have deleted everything is not seeded again. */
export const STARTER_MARKER = { _id: 'cybersafe.starter', _type: 'cybersafe.starter' }

export async function hasStarterMarker(client: SanityClient): Promise<boolean> {
  return Boolean(await client.getDocument(STARTER_MARKER._id))
}
