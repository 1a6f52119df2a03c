// Client bundles import this file: import only other option files.
import { DATA_SOURCES } from '#schemas/features/sources/options'

export const THREAT_TYPES = {
  malware: 'Malware',
  phishing: 'Phishing',
  ddos: 'DDoS',
  ransomware: 'Ransomware',
  'data-breach': 'Data breach',
  vulnerability: 'Vulnerability',
} as const
export type ThreatType = keyof typeof THREAT_TYPES

/** In descending order of severity. */
export const SEVERITIES = { critical: 'Critical', high: 'High', medium: 'Medium', low: 'Low' } as const
export type Severity = keyof typeof SEVERITIES

export const THREAT_ORIGINS = {
  editors: 'Our briefings',
  kev: DATA_SOURCES.kev,
  hibp: DATA_SOURCES.hibp,
  cisa: DATA_SOURCES.cisa,
} as const
export type ThreatOrigin = keyof typeof THREAT_ORIGINS

export const ATTACK_ORIGINS = { incidents: DATA_SOURCES.incidents, editors: 'Documented incidents' } as const
export type AttackOrigin = keyof typeof ATTACK_ORIGINS

export const SECTORS = {
  education: 'Education',
  energy: 'Energy & Utilities',
  finance: 'Financial Services',
  government: 'Government & Defense',
  healthcare: 'Healthcare',
  manufacturing: 'Manufacturing',
  media: 'Media, Sport & Entertainment',
  services: 'Professional Services',
  retail: 'Retail & E-Commerce',
  technology: 'Technology',
  telecoms: 'Telecommunications',
  transport: 'Transportation',
  other: 'Other',
} as const
