import { useMemo, useSyncExternalStore } from 'react'

/** In-memory fallback for when localStorage is blocked or full. Lasts until the tab closes. */
const fallbackStorage = new Map<string, string>()

export function readStorageItem(key: string): string | null {
  try {
    return fallbackStorage.get(key) ?? localStorage.getItem(key)
  } catch {
    return null
  }
}

export function writeStorageItem(key: string, text: string): void {
  try {
    localStorage.setItem(key, text)
    fallbackStorage.delete(key)
  } catch {
    fallbackStorage.set(key, text)
  }
  // Browsers dispatch `storage` only in other tabs.
  dispatchEvent(new Event('storage'))
}

function subscribeToStorage(onChange: () => void): () => void {
  addEventListener('storage', onChange)
  return () => removeEventListener('storage', onChange)
}

interface Parser<Value> {
  parse(input: unknown): Value
}

export function parseJson<Value>(text: string | null, parser: Parser<Value>): Value | undefined {
  try {
    return parser.parse(JSON.parse(text ?? ''))
  } catch {
    return undefined
  }
}

/** Reads and writes JSON in localStorage. The value is undefined on the server, and if `key` is missing or invalid. */
export function useStoredJson<Value>(
  key: string,
  parser: Parser<Value>,
): [Value | undefined, (value: Value) => void] {
  const text = useSyncExternalStore(
    subscribeToStorage,
    () => readStorageItem(key),
    () => null,
  )
  return [
    useMemo(() => parseJson(text, parser), [text, parser]),
    (value) => writeStorageItem(key, JSON.stringify(value)),
  ]
}
