import type { ColumnDefinitionBuilder } from 'kysely'

type Constraint = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder

export const setPrimaryKey: Constraint = (column) => column.primaryKey().notNull()
export const setNotNull: Constraint = (column) => column.notNull()
export const setUnique: Constraint = (column) => column.notNull().unique()

/** A foreign key with ON DELETE CASCADE. `target` is `table.column`. */
export function createCascadeConstraint(target: string): Constraint {
  return (column) => column.notNull().references(target).onDelete('cascade')
}
