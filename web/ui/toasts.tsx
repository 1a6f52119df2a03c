import { CircleAlert, CircleCheck, X } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { toast, useToaster } from 'react-hot-toast/headless'

const TOAST_DURATION_MS = 5_000
const MIN_SWIPE_DISTANCE_PX = 50

/** Shows a toast, replacing any existing one. */
export function showToast(kind: 'success' | 'error', title: string, text?: string): void {
  toast.remove()
  toast[kind](
    <>
      <p className="font-semibold">{title}</p>
      {text && <p className="mt-1 text-sm text-muted">{text}</p>}
    </>,
    { duration: TOAST_DURATION_MS },
  )
}

export function Toasts(): ReactNode {
  const { toasts, handlers } = useToaster()
  const containerRef = useRef<HTMLElement>(null)
  const swipeStartXRef = useRef(0)
  const visibleToast = toasts.find(({ visible }) => visible)

  useEffect(() => {
    const focusOnF8 = ({ key }: KeyboardEvent): void =>
      key === 'F8' ? containerRef.current?.focus() : undefined
    addEventListener('keydown', focusOnF8)
    return () => removeEventListener('keydown', focusOnF8)
  }, [])

  return (
    <section
      ref={containerRef}
      tabIndex={-1}
      aria-label="Notifications (F8)"
      aria-live="polite"
      onPointerEnter={handlers.startPause}
      onPointerLeave={handlers.endPause}
      onPointerDown={({ clientX }) => (swipeStartXRef.current = clientX)}
      onPointerUp={({ clientX }) =>
        clientX - swipeStartXRef.current >= MIN_SWIPE_DISTANCE_PX && toast.dismiss()
      }
      className="fixed right-0 bottom-0 z-50 w-full touch-pan-y md:max-w-[420px]"
    >
      {visibleToast && (
        <div
          key={visibleToast.id}
          className={`m-4 flex gap-3 rounded-lg border border-l-4 bg-card py-1 pr-1 pl-4 shadow-xl select-none ${visibleToast.type === 'error' ? 'border-l-red' : 'border-l-green'}`}
        >
          {visibleToast.type === 'error' ? (
            <CircleAlert className="mt-3.5 text-red" />
          ) : (
            <CircleCheck className="mt-3.5 text-green" />
          )}
          <div className="grow py-2.5">{visibleToast.message as ReactNode}</div>
          <button aria-label="Dismiss" onClick={() => toast.dismiss()} className="icon-button">
            <X />
          </button>
        </div>
      )}
    </section>
  )
}
