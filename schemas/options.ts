/** Maps stored values to display labels. Client bundles import this file: keep it free of imports. */
export type Options<Value extends string = string> = Readonly<Record<Value, string>>

export function listOptionValues<Value extends string>(options: Options<Value>): Value[] {
  return Object.keys(options) as Value[]
}

/** Returns the option value that equals `text`, ignoring case and surrounding whitespace. */
export function findOption<Value extends string>(
  options: Options<Value>,
  text: string | null | undefined,
): Value | undefined {
  const normalizedText = text?.trim().toLowerCase()
  return listOptionValues(options).find((value) => value.toLowerCase() === normalizedText)
}

export const CATEGORIES = {
  news: 'News',
  threats: 'Threats',
  policy: 'Policy',
  analysis: 'Analysis',
  tutorial: 'Tutorial',
  career: 'Career',
  interview: 'Interview',
} as const
export type Category = keyof typeof CATEGORIES

export const LEVELS = { beginner: 'Beginner', intermediate: 'Intermediate', advanced: 'Advanced' } as const
export type Level = keyof typeof LEVELS

export const AUDIENCES = {
  everyone: 'Everyone',
  seniors: 'Seniors',
  youth: 'Young people',
  families: 'Families',
} as const

export const RISK_LEVELS = { high: 'High', medium: 'Medium', low: 'Low' } as const

export const RESOURCE_TYPES = {
  free: 'Free',
  premium: 'Premium',
  certification: 'Certification',
  career: 'Career',
  tools: 'Tools',
} as const

export const CALLOUT_TONES = { note: 'Note', tip: 'Tip', warning: 'Warning' } as const

export const SOCIAL_NETWORKS = {
  linkedin: 'LinkedIn',
  x: 'X',
  youtube: 'YouTube',
  github: 'GitHub',
  mastodon: 'Mastodon',
  bluesky: 'Bluesky',
  facebook: 'Facebook',
} as const

export const CERTIFICATION_TIERS = {
  entry: 'Entry Level (0-2 years)',
  professional: 'Professional (2-5 years)',
  expert: 'Expert/Management (5+ years)',
} as const

export const CAREER_CATEGORIES = {
  technical: 'Technical',
  management: 'Management',
  governance: 'Governance',
  specialized: 'Specialized',
} as const

export const CAREER_LEVELS = { entry: 'Entry', mid: 'Mid', senior: 'Senior', executive: 'Executive' } as const

export const TOOL_TYPES = { free: 'Free', freemium: 'Freemium', paid: 'Paid' } as const

export const LEARNING_CURVES = { easy: 'Easy', moderate: 'Moderate', advanced: 'Advanced' } as const

export const TERM_DIFFICULTIES = {
  basic: 'Basic',
  intermediate: 'Intermediate',
  advanced: 'Advanced',
} as const

export const INQUIRY_TYPES = {
  general: 'General Inquiry',
  'career-guidance': 'Career Guidance',
  'resume-development': 'Resume Development',
  'interview-prep': 'Interview Preparation',
  'technical-consulting': 'Technical Consulting',
  'business-partnership': 'Business Partnership',
  'platform-support': 'Platform Support',
  'media-press': 'Media and Press',
  other: 'Other',
} as const
export type InquiryType = keyof typeof INQUIRY_TYPES

/** The top-level categories of Apple Podcasts that suit a security show. */
export const PODCAST_CATEGORIES = {
  Technology: 'Technology',
  News: 'News',
  Education: 'Education',
  Business: 'Business',
} as const
