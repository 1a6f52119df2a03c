/** An item of a file that was not imported. */
export interface SkippedItem {
  /** The location in the file, such as `row 7`. */
  item: string
  reason: string
}
