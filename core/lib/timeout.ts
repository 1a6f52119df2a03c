/**
 * Settles like `promise`, or resolves with the result of `onTimeout` after `timeoutMs`. It does not cancel `promise`.
 */
export function withTimeout<Value, Fallback>(
  timeoutMs: number,
  promise: Promise<Value>,
  onTimeout: () => Fallback,
): Promise<Value | Fallback> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(onTimeout()), timeoutMs)
    void promise.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}
