import { defineSectionField } from '#schemas/model/composites'
import { withDefault, type Field } from '#schemas/model/field'
import { defineLineField, defineParagraphField } from '#schemas/model/scalars'

/** The editable subject and text of an automated email message. */
export function defineEmailTemplateField(
  title: string,
  subject: string,
  text: string,
): Field<{ subject: string; text: string }> {
  return defineSectionField(title, {
    subject: withDefault(defineLineField('Subject'), subject),
    text: withDefault(defineParagraphField('Text'), text),
  })
}
