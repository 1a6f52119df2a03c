/** `failed` means that something does not work. `warning` means that it works, but needs attention. */
export type Finding = [level: 'ok' | 'warning' | 'failed', text: string]
