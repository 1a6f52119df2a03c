/** Client bundles import this file: keep it free of imports. */

export const HYGIENE_CATEGORIES = {
  authentication: 'Authentication',
  system: 'System Security',
  network: 'Network Security',
  email: 'Email Security',
  privacy: 'Privacy',
  data: 'Data Protection',
} as const

export const HYGIENE_LEVELS = {
  excellent: 'Excellent',
  good: 'Good',
  fair: 'Fair',
  poor: 'Poor',
  critical: 'Critical',
} as const
export type HygieneLevel = keyof typeof HYGIENE_LEVELS
