import { Scripts } from '@remix-run/react'
import { use, useLayoutEffect, type ReactNode } from 'react'
import { ScriptMarkerContext } from './script-marker'
import { serializeCall } from './serialize-call'

const CONTAINER_ID = 'deferred-scripts'
const HYDRATED_EVENT = 'hydrated'
/** An image that never loads must not block the scripts. */
const PAGE_LOAD_TIMEOUT_MS = 2_500

/** Runs the scripts in `containerId` once the loaded page is painted, on the first input, or after `timeoutMs`. */
async function runScriptsAfterPaint(containerId: string, timeoutMs: number): Promise<void> {
  const waitForEvent = (type: string): Promise<Event> =>
    new Promise((resolve) => addEventListener(type, resolve, { once: true }))
  const waitForFrame = (): Promise<number> => new Promise(requestAnimationFrame)
  const sleep = (delayMs: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, delayMs))
  const firstPaint = new Promise((resolve) =>
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }),
  )
  const loadedPagePaint = Promise.all([waitForEvent('load'), firstPaint])
    .then(waitForFrame)
    .then(waitForFrame)
    .then(() => sleep(0))
  await Promise.race([
    loadedPagePaint,
    waitForEvent('pointerdown'),
    waitForEvent('keydown'),
    sleep(timeoutMs),
  ])
  const html = document.getElementById(containerId)?.textContent ?? ''
  document.head.append(document.createRange().createContextualFragment(html))
}

/** When `hydratedEvent` is dispatched, repeats the last click on a button that has no native action. */
function replayClickAfterHydration(hydratedEvent: string): void {
  let clickedButton: HTMLButtonElement | undefined
  function recordClick({ target }: Event): void {
    const button = (target as Element).closest<HTMLButtonElement>('button:not([popovertarget])')
    if (button && !(button.form && button.type === 'submit')) clickedButton = button
  }
  function replayClick(): void {
    removeEventListener('click', recordClick)
    setTimeout(() => clickedButton?.click())
  }
  addEventListener('click', recordClick)
  addEventListener(hydratedEvent, replayClick, { once: true })
}

const INLINE_SCRIPT = import.meta.env.SSR
  ? serializeCall(runScriptsAfterPaint, CONTAINER_ID, PAGE_LOAD_TIMEOUT_MS) +
    serializeCall(replayClickAfterHydration, HYDRATED_EVENT)
  : ''

/**
 * Remix's <Scripts>, run after the first paint so that its modules do not compete with the fonts and the lead image for
 * bandwidth. Inside <noscript>, the browser parses it as text, and React does not hoist its preload links.
 */
export function DeferredScripts(): ReactNode {
  const scriptMarker = use(ScriptMarkerContext)
  useLayoutEffect(() => void dispatchEvent(new Event(HYDRATED_EVENT)), [])
  return (
    <>
      <noscript id={CONTAINER_ID}>
        <Scripts nonce={scriptMarker} />
      </noscript>
      <script
        nonce={scriptMarker}
        suppressHydrationWarning
        dangerouslySetInnerHTML={{ __html: INLINE_SCRIPT }}
      />
    </>
  )
}
