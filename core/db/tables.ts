/** Maps each table's name to its row type. The module that owns a table adds it by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}
