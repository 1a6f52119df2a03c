import {
  Award,
  Clock,
  Crown,
  Database,
  DoorClosed,
  Fish,
  KeyRound,
  Laptop,
  Shield,
  Siren,
  Star,
  Target,
  Trophy,
  Users,
  Wifi,
  Zap,
  type LucideIcon,
} from 'lucide-react'
import type { BadgeIcon, Topic } from '#schemas/features/challenge/options'

export const BADGE_ICON_COMPONENTS: Record<BadgeIcon, LucideIcon> = {
  Trophy,
  Shield,
  Zap,
  Award,
  Clock,
  Target,
  Star,
  Crown,
}

export const TOPIC_ICONS: Record<Topic, LucideIcon> = {
  phishing: Fish,
  passwords: KeyRound,
  'social-engineering': Users,
  'physical-security': DoorClosed,
  'network-security': Wifi,
  'system-security': Laptop,
  'data-protection': Database,
  'incident-response': Siren,
}
