export const MIB = 1024 * 1024

/** Every limit that the lake enforces. docs/lake.md lists them for users. */
export const LIMITS = {
  bodyBytes: 32 * MIB,
  documentBytes: 8 * MIB,
  jsonDepth: 64,
  jsonContainers: 2_000_000,
  arrayLength: 100_000,
  documentsPerTransaction: 10_000,
  stagingMs: 3_000,
  idsPerRequest: 1_000,
  historyPageSize: 1_000,
  preferenceBytes: 64 * 1024,
  preferencesPerUser: 1_000,

  queryLength: 300_000,
  queryDepth: 1_000,
  queryMs: 5_000,
  /** The timeout of a query's first attempt while the primary reader is busy. A slower query is then queued. */
  quickQueryMs: 100,
  queuedQueries: 32,
  queryRows: 200_000,
  resultBytes: 64 * MIB,

  connections: 2_000,
  connectionsPerUser: 500,
  listenerMs: 1_000,
  socketMessageBytes: 64 * 1024,
  unsentEventBytes: 32 * MIB,

  imageBytes: 32 * MIB,
  fileBytes: 512 * MIB,
  imagePixels: 64_000_000,
  outputDimensionPixels: 4_096,
  imageSeconds: 20,
  concurrentImages: 2,
  queuedImages: 128,
  /** The capacity of each queue of the VariantRenderer. */
  queuedVariants: { staff: 256, priority: 256, standard: 128, large: 16 },
  /** An anonymous variant with more pixels uses the `large` queue. */
  standardVariantPixels: 2_000_000,
  resizeCacheBytes: 512 * MIB,
  resizeCacheFiles: 20_000,
} as const
