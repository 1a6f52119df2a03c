import { useLocation, useNavigation } from '@remix-run/react'
import { useEffect, useState, type ReactNode } from 'react'

/** A faster navigation looks better without a skeleton. */
const SKELETON_DELAY_MS = 400

function Skeleton({ pathname }: { pathname: string }): ReactNode {
  const isArticle = pathname.startsWith('/article/')
  const placeholderCount = pathname === '/resources' ? 8 : 6
  useEffect(() => void scrollTo(0, 0), [])
  return (
    <div
      role="status"
      aria-label="Loading"
      className={`page-width animate-pulse py-12 ${isArticle ? 'max-w-3xl' : ''}`}
    >
      <div className="mb-10 h-12 w-2/3 rounded-lg bg-line" />
      <div className={isArticle ? 'space-y-4' : 'card-grid'}>
        {Array.from({ length: placeholderCount }, (_, index) => (
          <div key={index} className={`rounded-lg bg-wash ${isArticle ? 'h-16' : 'h-64'}`} />
        ))}
      </div>
    </div>
  )
}

/** Replaces the page with a skeleton while a navigation takes longer than SKELETON_DELAY_MS. */
export function NavigationFallback({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation()
  const { location: nextLocation, formMethod } = useNavigation()
  const pendingLocation =
    nextLocation && !formMethod && nextLocation.pathname !== pathname ? nextLocation : undefined
  const [slowKey, setSlowKey] = useState<string>()

  useEffect(() => {
    if (!pendingLocation) return
    const timer = setTimeout(() => setSlowKey(pendingLocation.key), SKELETON_DELAY_MS)
    return () => clearTimeout(timer)
  }, [pendingLocation])

  const isSlow = pendingLocation !== undefined && pendingLocation.key === slowKey
  return (
    <>
      {isSlow && <Skeleton pathname={pendingLocation.pathname} />}
      <div hidden={isSlow}>{children}</div>
    </>
  )
}
