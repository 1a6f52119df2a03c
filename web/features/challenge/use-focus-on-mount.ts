import { useEffect, useRef, type RefObject } from 'react'

/** Focuses the element and scrolls it into view on mount. Use it for an element that replaces the focused one. */
export function useFocusOnMount<Element extends HTMLElement>(
  block: ScrollLogicalPosition,
): RefObject<Element | null> {
  const elementRef = useRef<Element>(null)
  useEffect(() => {
    elementRef.current?.focus({ preventScroll: true })
    elementRef.current?.scrollIntoView({ block })
  }, [block])
  return elementRef
}
