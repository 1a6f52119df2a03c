import { useToast } from '@sanity/ui'
import { useState } from 'react'

export interface TaskRunner {
  busy: boolean
  /** Runs `action`, then shows a toast with `successMessage` or the error. */
  run(action: () => Promise<unknown>, successMessage?: string): void
}

export function useTask(): TaskRunner {
  const toast = useToast()
  const [busy, setBusy] = useState(false)
  return {
    busy,
    run(action, successMessage) {
      setBusy(true)
      void action()
        .then(
          () => successMessage && toast.push({ status: 'success', title: successMessage }),
          // Strips the field name prefix, which the server adds for API clients; here the field is visible.
          ({ message }: Error) =>
            toast.push({
              status: 'error',
              title: message.replace(/^\w+: /, ''),
              duration: 10_000,
              closable: true,
            }),
        )
        .finally(() => setBusy(false))
    },
  }
}
