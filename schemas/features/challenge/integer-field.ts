import type { Field, FieldOptions } from '#schemas/model/field'
import { defineNumberField } from '#schemas/model/scalars'

const INTEGER_MESSAGE = 'Enter a whole number.'

export function defineIntegerField(
  title: string,
  range: [number, number],
  options?: FieldOptions,
): Field<number> {
  const numberField = defineNumberField(title, range, {
    checks: [(rule) => rule.integer().error(INTEGER_MESSAGE)],
    ...options,
  })
  return { ...numberField, parser: numberField.parser.refine(Number.isInteger, INTEGER_MESSAGE) }
}
