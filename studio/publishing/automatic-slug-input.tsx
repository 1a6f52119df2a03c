import { useEffect, useRef, type ReactNode } from 'react'
import { getPublishedId, set, useEditState, type ObjectInputProps } from 'sanity'
import { slugify } from '#schemas/model/composites'

interface SluggedDocument extends Record<string, unknown> {
  _id?: string
  slug?: { current?: string }
}

/** Derives a new document's slug from its `source` field until a user enters a custom slug. */
export function AutomaticSlugInput({ source, ...props }: ObjectInputProps & { source: string }): ReactNode {
  const { onChange, schemaType, focusPath, readOnly } = props
  const document: SluggedDocument = props.value ?? {}
  const { ready, published } = useEditState(getPublishedId(document._id ?? 'new'), schemaType.name)
  const [generatedSlug, currentSlug] = [slugify(String(document[source] ?? '')), document.slug?.current]
  // Only the client with focus in the form updates the slug, and never for a published document.
  const canUpdateSlug = ready && !published && !readOnly && focusPath.length > 0
  const previousSlugRef = useRef(generatedSlug)
  const generatedSlugsRef = useRef(new Set<string>())

  useEffect(() => {
    const previousSlug = previousSlugRef.current
    if (generatedSlug === previousSlug || !ready) return
    previousSlugRef.current = generatedSlug
    const isCustomSlug =
      currentSlug && currentSlug !== previousSlug && !generatedSlugsRef.current.has(currentSlug)
    if (!canUpdateSlug || isCustomSlug || !generatedSlug) return
    generatedSlugsRef.current.add(generatedSlug)
    onChange(set({ _type: 'slug', current: generatedSlug }, ['slug']))
  }, [generatedSlug, currentSlug, canUpdateSlug, ready, onChange])

  return props.renderDefault(props)
}
