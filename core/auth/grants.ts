import { getDocumentPermission, TYPE_NAMES } from '#schemas/index'
import type { DocumentPermission, Role } from '#schemas/roles'

interface Grant {
  filter: string
  permissions: ('read' | 'create' | 'update' | 'history')[]
}

const ASSET_FILTER = '_type in ["sanity.imageAsset", "sanity.fileAsset"]'

/** Documents that Sanity or this program maintains, such as releases. */
const SYSTEM_DOCUMENT_FILTER =
  '_id in path("_.**") || _id in path("cybersafe.**") || string::startsWith(_type, "system.")'

function buildTypeFilter(role: Role, ...permissions: DocumentPermission[]): string {
  return `_type in ${JSON.stringify(TYPE_NAMES.filter((type) => permissions.includes(getDocumentPermission(role, type))))}`
}

function createWriteGrant(filter: string): Grant {
  return { filter, permissions: ['create', 'update'] }
}

/**
 * Returns the permissions of `role` as Sanity grants. The lake enforces them, and the Studio disables what they forbid.
 */
export function getRoleGrants(role: Role): Grant[] {
  const allDocumentsFilter = 'defined(_id)'
  const readGrant: Grant = { filter: allDocumentsFilter, permissions: ['read', 'history'] }
  if (role === 'admin') return [readGrant, createWriteGrant(allDocumentsFilter)]

  // A singleton's id is its type name. A role must not take that id with a document of another type.
  const forbiddenIds = TYPE_NAMES.filter((type) => getDocumentPermission(role, type) === 'none').flatMap(
    (id) => [id, `drafts.${id}`],
  )
  const writableFilter = `!(_id in ${JSON.stringify(forbiddenIds)}) && !(${SYSTEM_DOCUMENT_FILTER})`
  if (role === 'writer') {
    const draftFilter = `_id in path("drafts.**") && ${buildTypeFilter(role, 'draft')}`
    return [
      readGrant,
      createWriteGrant(`${draftFilter} && ${writableFilter}`),
      { filter: `${ASSET_FILTER} && ${writableFilter}`, permissions: ['create'] },
    ]
  }
  // Editors may also write types outside our schema, such as those of an imported site.
  const typeFilter =
    role === 'editor'
      ? `!(${buildTypeFilter(role, 'none')})`
      : `(${buildTypeFilter(role, 'publish')} || ${ASSET_FILTER})`
  return [readGrant, createWriteGrant(`${typeFilter} && ${writableFilter}`)]
}
