import type { ZodType } from 'zod'
import * as declaredTypes from './features/index'
import { STUDIO_GROUPS, type DocumentType } from './model/document'
import type { SchemaDefinition } from './model/field'
import type { DocumentPermission, Role } from './roles'

export const documentTypes = { ...declaredTypes }

export type TypeName = keyof typeof documentTypes
export type DocumentFields<Name extends TypeName> = (typeof documentTypes)[Name] extends {
  parser: ZodType<infer Value>
}
  ? Value
  : never
export type TypeWithField<FieldName extends string> = {
  [Name in TypeName]: FieldName extends keyof DocumentFields<Name> ? Name : never
}[TypeName]

/** Returns the declaration of `name` without its field types, for code that handles every type alike. */
export function getDocumentType(name: TypeName): DocumentType {
  return documentTypes[name]
}

function getGroupIndex(type: DocumentType): number {
  return type.singleton ? STUDIO_GROUPS.length : STUDIO_GROUPS.indexOf(type.studioList.group)
}

function compareByStudioOrder(firstName: TypeName, secondName: TypeName): number {
  const [first, second] = [getDocumentType(firstName), getDocumentType(secondName)]
  return getGroupIndex(first) - getGroupIndex(second) || first.studioList.order - second.studioList.order
}

/** In the order of the Studio's lists, with singletons last. Ties are in name order. */
export const TYPE_NAMES = (Object.keys(documentTypes) as TypeName[]).sort().sort(compareByStudioOrder)

export function isTypeName(name: unknown): name is TypeName {
  return typeof name === 'string' && Object.hasOwn(documentTypes, name)
}

export function listTypesWithField<FieldName extends string>(
  fieldName: FieldName,
): TypeWithField<FieldName>[] {
  return TYPE_NAMES.filter((type) =>
    getDocumentType(type).definition.fields?.some(({ name }) => name === fieldName),
  ) as TypeWithField<FieldName>[]
}

export function getSchemaDefinition(name: TypeName): SchemaDefinition {
  return { name, ...documentTypes[name].definition }
}

/** Returns the write permission of `role` for documents of `type`. All staff may read every type. */
export function getDocumentPermission(role: Role, type: TypeName): DocumentPermission {
  return role === 'admin' ? 'publish' : (getDocumentType(type).permissions[role] ?? 'none')
}
