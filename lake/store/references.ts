import { isRecord } from '#lake/json'

interface Reference {
  strong: boolean
  outermost: boolean
}

/** Returns every id that `document` references. */
export function collectReferences(document: object): Map<string, Reference> {
  const references = new Map<string, Reference>()

  function visitValue(value: unknown, outermost: boolean): void {
    if (typeof value !== 'object' || value === null) return
    const fields = isRecord(value) ? value : {}
    if (typeof fields._ref === 'string') {
      const existing = references.get(fields._ref)
      const isCrossDataset = '_dataset' in fields || fields._type === 'globalDocumentReference'
      references.set(fields._ref, {
        strong: existing?.strong || (fields._weak !== true && !isCrossDataset),
        outermost: existing?.outermost || (outermost && fields._ref !== ''),
      })
    }
    for (const child of Object.values(value)) visitValue(child, outermost && !fields._ref)
  }

  visitValue(document, true)
  return references
}
