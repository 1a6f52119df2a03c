/** Public API responses list their fields explicitly, so that a new CMS field is not exposed by accident. */
export function pickFields<Item, Name extends keyof Item>(
  item: Item,
  names: readonly Name[],
): Pick<Item, Name> {
  return Object.fromEntries(names.map((name) => [name, item[name]])) as Pick<Item, Name>
}
