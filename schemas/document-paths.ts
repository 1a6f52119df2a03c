import { documentTypes, getDocumentType, isTypeName, type TypeName } from './index'
import type { DocumentUrl } from './model/document'

export type DetailPageType = {
  [Name in TypeName]: (typeof documentTypes)[Name]['url'] extends { detailPrefix: string } ? Name : never
}[TypeName]

/** Returns undefined for a type that no page displays. */
export function findUrlDeclaration(type: TypeName): DocumentUrl | undefined {
  return getDocumentType(type).url || undefined
}

export function hasDetailPage(type: string): type is DetailPageType {
  return isTypeName(type) && findUrlDeclaration(type)?.detailPrefix !== undefined
}

export function getDetailPrefix(type: DetailPageType): string {
  return documentTypes[type].url.detailPrefix
}

/** Returns the type whose detail pages contain the pages of `type`, and its field that references them. */
export function findParent(type: TypeName): { type: DetailPageType; field: string } | undefined {
  const parent = findUrlDeclaration(type)?.parent
  if (!parent) return undefined
  if (!hasDetailPage(parent.type))
    throw new Error(
      `url.parent.type of "${type}" must be a type with url.detailPrefix, but is "${parent.type}".`,
    )
  return { type: parent.type, field: parent.field }
}

/** Returns the path of the page that displays a document, or undefined if there is none. */
export function findDocumentPath(type: TypeName, slugOrId: string): string | undefined {
  if (hasDetailPage(type)) return `${getDetailPrefix(type)}/${encodeURIComponent(slugOrId)}`
  const url = findUrlDeclaration(type)
  return url?.idParameter ? `${url.path}?${url.idParameter}=${encodeURIComponent(slugOrId)}` : url?.path
}
