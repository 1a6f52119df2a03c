import type { ReactNode } from 'react'
import type { ImageView } from '#core/catalog/assets'
import { buildImageSources } from './image-urls'

interface Props {
  image: ImageView
  sizes: string
  className?: string
  /** Loads the image eagerly and with high priority, for a page's lead image. */
  isPriority?: boolean
}

export function ResponsiveImage({ image, sizes, className, isPriority }: Props): ReactNode {
  return (
    <img
      {...buildImageSources(image)}
      sizes={sizes}
      width={image.width}
      height={image.height}
      alt={image.alt}
      loading={isPriority ? 'eager' : 'lazy'}
      fetchPriority={isPriority ? 'high' : undefined}
      className={className}
    />
  )
}

/** The initial is rendered behind `image`, as a placeholder while it loads and a fallback if it fails. */
export function Avatar({
  name,
  image,
  large,
}: {
  name: string
  image?: ImageView
  large?: boolean
}): ReactNode {
  return (
    <span
      aria-hidden
      className={`relative inline-flex shrink-0 items-center justify-center overflow-hidden rounded-full bg-brand font-bold text-on-brand ${large ? 'size-11 text-lg' : 'size-6 text-xs'}`}
    >
      {[...name][0]?.toUpperCase()}
      {image && (
        <ResponsiveImage image={image} sizes="44px" className="absolute inset-0 size-full object-cover" />
      )}
    </span>
  )
}
