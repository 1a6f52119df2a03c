import { createContext } from 'react'

/** The `nonce` value that marks trusted inline scripts during server rendering; see entry.server.tsx. */
export const ScriptMarkerContext = createContext<string | undefined>(undefined)
