import * as z from 'zod'
import { defineField, optional, toDefinitions, type Field, type FieldOptions } from '#schemas/model/field'
import { defineLineField, optionalIgnoringInvalid } from '#schemas/model/scalars'

const fractionSchema = z.number().min(0).max(1)
/** A missing side, or a rounding error below 0, must not invalidate the crop, which would reveal the whole image. */
const cropSideSchema = z
  .number()
  .catch(0)
  .transform((side) => Math.max(0, side))
const altField = defineLineField('Description for people who cannot see it', {
  description: 'Say what the picture shows, as you would on the phone.',
})
const captionField = defineLineField('Caption and credit')

export const imageSchema = z.object({
  asset: z.object({ _ref: z.string().regex(/^image-[A-Za-z0-9]+-[1-9]\d*x[1-9]\d*-[a-z]+$/) }),
  hotspot: z
    .object({ x: fractionSchema, y: fractionSchema, width: fractionSchema, height: fractionSchema })
    .optional()
    .catch(undefined),
  crop: z
    .object({ top: cropSideSchema, bottom: cropSideSchema, left: cropSideSchema, right: cropSideSchema })
    .refine(({ top, bottom, left, right }) => top + bottom < 1 && left + right < 1)
    .optional()
    .catch(undefined),
  alt: optionalIgnoringInvalid(altField).parser,
  caption: optionalIgnoringInvalid(captionField).parser,
})
export type Image = z.infer<typeof imageSchema>

const altTextOrEmptySchema = z.union([
  z.object({ alt: z.string().trim().min(1) }),
  z.object({ asset: z.undefined().optional() }),
])

/** An image field with alt text and a caption. */
export function defineCaptionedImageField(title: string, options?: FieldOptions): Field<Image> {
  const validationMessage = 'Describe the picture for people who cannot see it.'
  return defineField(
    {
      type: 'image',
      title,
      options: { hotspot: true },
      fields: toDefinitions({ alt: optional(altField), caption: optional(captionField) }),
      checks: [
        (rule) =>
          rule.custom(
            (value) =>
              !value ||
              altTextOrEmptySchema.safeParse(value).success || { message: validationMessage, path: ['alt'] },
          ),
      ],
    },
    imageSchema,
    options,
  )
}

/** An image field without alt text, for a portrait, logo or cover that the adjacent name already describes. */
export function defineDecorativeImageField(title: string, options?: FieldOptions): Field<Image | undefined> {
  return optionalIgnoringInvalid(
    defineField({ type: 'image', title, options: { hotspot: true } }, imageSchema, options),
  )
}
