// Client bundles import this file: keep it free of imports.

export const TOPICS = {
  phishing: 'Phishing',
  passwords: 'Passwords',
  'social-engineering': 'Social Engineering',
  'physical-security': 'Physical Security',
  'network-security': 'Network Security',
  'system-security': 'System Security',
  'data-protection': 'Data Protection',
  'incident-response': 'Incident Response',
} as const
/** A question's category. */
export type Topic = keyof typeof TOPICS

export const BADGE_ICONS = {
  Trophy: 'Trophy',
  Shield: 'Shield',
  Zap: 'Lightning',
  Award: 'Medal',
  Clock: 'Clock',
  Target: 'Target',
  Star: 'Star',
  Crown: 'Crown',
} as const
export type BadgeIcon = keyof typeof BADGE_ICONS

export const QUICK_ANSWER_SECONDS = 30

export const ACHIEVEMENT_RULES = {
  answered: 'Questions answered',
  correct: 'Right answers',
  'correct-in-a-row': 'Right answers in a row',
  'correct-in-category': 'Right answers in one category',
  'correct-advanced': 'Right answers to advanced questions',
  'correct-quickly': `Right answers within ${QUICK_ANSWER_SECONDS} seconds`,
  categories: 'Categories with a right answer',
  streak: 'Days in a row',
  'daily-goals': 'Daily goals met',
  'weekly-challenges': 'Weekly challenges completed',
  score: 'Total score',
} as const
export type AchievementRule = keyof typeof ACHIEVEMENT_RULES

export const MESSAGE_KINDS = { email: 'E-mail', text: 'Text message', page: 'Web page' } as const

export const MESSAGE_PARTS = {
  paragraph: 'Paragraph',
  link: 'Link or button',
  attachment: 'Attachment',
  box: 'Box to type in',
} as const

export const LEADERBOARDS = { week: 'This week', allTime: 'All time' } as const
export type LeaderboardName = keyof typeof LEADERBOARDS

/** The maximum `timeSpent` that a submission may report. */
export const MAX_ANSWER_SECONDS = 86_400

export const SESSION_ID_PATTERN = /^[\w-]{20,128}$/
