export type ModuleState = 'completed' | 'available' | 'locked'

interface ModuleSummary {
  id: string
  weeks: number
}

export interface Progress<Module> {
  states: ModuleState[]
  completedCount: number
  percent: number
  remainingWeeks: number
  /** The first incomplete module. */
  next: Module | undefined
}

/** Progress is stored as lesson ids, so it stays valid when editors change titles or order. */
export function computeProgress<Module extends ModuleSummary>(
  modules: Module[],
  completedIds: readonly string[],
): Progress<Module> {
  const remainingModules = modules.filter(({ id }) => !completedIds.includes(id))
  const completedCount = modules.length - remainingModules.length
  return {
    states: modules.map((module) =>
      module === remainingModules[0]
        ? 'available'
        : remainingModules.includes(module)
          ? 'locked'
          : 'completed',
    ),
    completedCount,
    percent: Math.round((100 * completedCount) / Math.max(1, modules.length)),
    remainingWeeks: remainingModules.reduce((sum, { weeks }) => sum + weeks, 0),
    next: remainingModules[0],
  }
}
