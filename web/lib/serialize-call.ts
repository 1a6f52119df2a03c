/**
 * Returns the source of a call to `callee`, for an inline script. `callee` may reference only its parameters and browser
 * globals. `args` must be constants, since they are not escaped for HTML.
 */
export function serializeCall<Args extends (string | number)[]>(
  callee: (...args: Args) => unknown,
  ...args: Args
): string {
  return `(${callee.toString()})(...${JSON.stringify(args)});`
}
