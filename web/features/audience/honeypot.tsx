import type { ReactNode } from 'react'
import { HONEYPOT_FIELD_NAME } from '#schemas/honeypot'

export function Honeypot(): ReactNode {
  return (
    <label hidden>
      Leave this empty <input name={HONEYPOT_FIELD_NAME} tabIndex={-1} autoComplete="off" />
    </label>
  )
}
