import { startTransition, useEffect, useState } from 'react'

let hasHydrated = false

/**
 * Returns false on the server and during hydration, so that both render the same markup. Becomes true in a transition,
 * which does not block input.
 */
export function useHydrated(): boolean {
  const [isHydrated, setHydrated] = useState(hasHydrated)
  useEffect(() => {
    hasHydrated = true
    startTransition(() => setHydrated(true))
  }, [])
  return isHydrated
}
