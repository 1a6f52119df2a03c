/**
 * A WordPress export has no "members only" field. Each plugin marks a post in its own way, and most can also hide posts
 * by rules that the export omits, such as a whole category. So this module detects both marked posts and the use of
 * such a plugin.
 */

export interface MembershipInput {
  type: string
  content: string
  /** Custom fields of a post, category or tag. */
  meta: [key: string, value: string][]
}

interface MembershipPlugin {
  name: string
  /** Matches a custom field, written as `key=value`, that hides its post or category. */
  restrictedFieldPattern?: RegExp
  /** Matches a shortcode or block, after its `[` or `<!-- wp:`, that hides part of a post. */
  restrictedTagPattern?: RegExp
  /** Matches the start of any of its post types, custom fields, shortcodes or blocks. Absent if it has no other rules. */
  detectionPattern?: RegExp
}

const PLUGINS: MembershipPlugin[] = [
  {
    name: 'Jetpack',
    restrictedFieldPattern: /^_jetpack_newsletter_access=.*subscribers/,
    restrictedTagPattern: /^(jetpack\/paywall|premium-content\/)/,
  },
  {
    name: 'MemberPress',
    restrictedTagPattern: /^(mepr[-_](active|show|hide|rule)|memberpress\/protected-content)/,
    detectionPattern: /^(memberpress|_?mepr[-_])/,
  },
  {
    name: 'Paid Memberships Pro',
    restrictedTagPattern: /^(membership$|pmpro\/membership$)/,
    detectionPattern: /^_?pmpro[-_/]/,
  },
  {
    name: 'Restrict Content Pro',
    restrictedFieldPattern:
      /^(_is_paid=1|rcp_restricted_meta=a:[1-9]|rcp_access_level=[1-9]|rcp_(subscription|user)_level=(?!$|0$|all$|none$|a:0:|a:1:\{i:0;s:3:"all"))/i,
    restrictedTagPattern: /^(restrict$|is_paid$|restrict-content-pro\/)/,
    detectionPattern: /^(rcp_|subscription_details$|restrict-content-pro\/)/,
  },
  {
    name: 's2Member',
    restrictedFieldPattern: /^s2member_ccaps_req=a:[1-9]/,
    restrictedTagPattern: /^_*s2if$/,
    detectionPattern: /^(s2member|s2get$)/,
  },
  {
    name: 'WooCommerce Memberships',
    restrictedTagPattern: /^(wcm_restrict$|woocommerce-memberships\/member-content)/,
    detectionPattern:
      /^(wc_membership_plan$|wc_user_membership$|_wc_memberships_|wcm_|woocommerce-memberships\/)/,
  },
  {
    name: 'Members',
    restrictedFieldPattern: /^_members_access_role=./,
    restrictedTagPattern: /^members_(access|logged_in)$/,
  },
  {
    name: 'Ultimate Member',
    restrictedFieldPattern:
      /^um_content_restriction=(?=.*"_um_custom_access_settings";(b:1|i:1|s:1:"1"))(?=.*"_um_accessible";(i:2|s:1:"2"))/s,
    restrictedTagPattern: /^um_(loggedin|show_content)$/,
    detectionPattern: /^(ultimatemember|um_form$|um_content_restriction$|_um_core$|um-block\/)/,
  },
  { name: 'Simple Membership', restrictedTagPattern: /^swpm_protected$/, detectionPattern: /^swpm_/ },
  {
    name: 'WP-Members',
    restrictedFieldPattern: /^_wpmem_(block=[12]|products=a:[1-9])/,
    restrictedTagPattern: /^wpmem_logged_in$/,
    detectionPattern: /^(_?wpmem_|wp-members$)/,
  },
  {
    name: 'Paid Member Subscriptions',
    restrictedFieldPattern: /^pms-content-restrict-(user-status|subscription-plan|all-subscription-plans)=./,
    restrictedTagPattern: /^pms-restrict$/,
    detectionPattern: /^pms-(content-restrict|subscription|register|login|account)/,
  },
  {
    name: 'Leaky Paywall',
    restrictedFieldPattern: /^_issuem_leaky_paywall_visibility=.*"visibility_type";s:\d+:"(only|always)/s,
    restrictedTagPattern: /^leaky_paywall_subscriber$/,
    detectionPattern: /^(_issuem_)?leaky_paywall_/,
  },
  {
    name: 'Memberful',
    restrictedFieldPattern: /^memberful_acl=.*\{i:\d/s,
    restrictedTagPattern: /^memberful$/,
    detectionPattern: /^memberful/,
  },
  {
    name: 'Patreon',
    restrictedFieldPattern: /^patreon-level=[\d.]*[1-9]/,
    detectionPattern: /^patreon-level$/,
  },
  {
    name: 'WishList Member',
    restrictedTagPattern: /^wlm_(ismember|private)/,
    detectionPattern: /^(_?wlm_|wishlist_?member)/,
  },
  {
    name: 'ARMember',
    restrictedFieldPattern: /^arm_access_plan=./,
    restrictedTagPattern: /^arm_restrict_content$/,
    detectionPattern: /^arm_(access_plan|form|setup|restrict)/,
  },
  {
    name: 'Groups',
    restrictedFieldPattern: /^groups-read=./,
    restrictedTagPattern: /^(groups_(member|can)$|groups\/groups-member)/,
  },
]

/** Plugins without an entry above tend to choose these names for a shortcode around hidden text. */
const GENERIC_RESTRICTION_PATTERN =
  /\[\/(members?([-_]only)?|hide|hidden|private|premium|paywall|protected|restricted|subscribers?([-_]only)?|logged[-_]?in|content_control)\]/i
/** Settings by which plugins hide an ordinary block. */
const HIDDEN_BLOCK_PATTERN =
  /"(um_is_restrict|visibilityBlockEnabled)":true|"blockPermissions(Type|UserStatus|Cap|Roles)"|"mepr_protection_rule":\s*"?[1-9]/
/** Settings by which plugins show a block only to some readers, or at some times. */
const CONDITIONAL_BLOCK =
  /"visibilityByRole":"(?!public"|all"|logged-out")|"(schedules|scheduling)":\[?\{[^{}]{0,300}"enable":true|"(queryString|cookie|referralSource|location|wpFusion|wooCommerce|edd|acf)":\{"(ruleSets|queryString|sources|tags)|"editorskit":\{[^{}]{0,300}"loggedout":false/

/** The names of a text's shortcodes and blocks. Doubled brackets only quote a shortcode. */
function listTagNames(content: string): string[] {
  const tags = content.matchAll(/(?:(?<!\[)\[|<!-- wp:)([\w/-]{1,80})/g)
  return [...new Set(Array.from(tags, ([, name = '']) => name.toLowerCase()))]
}

export function isMembersOnly({ content, meta }: MembershipInput): boolean {
  const fields = meta.map(([key, value]) => `${key}=${value}`)
  const tags = listTagNames(content)
  const isRestrictedByPlugin = ({
    restrictedFieldPattern,
    restrictedTagPattern,
  }: MembershipPlugin): boolean =>
    fields.some((field) => restrictedFieldPattern?.test(field)) ||
    tags.some((tag) => restrictedTagPattern?.test(tag))
  return (
    PLUGINS.some(isRestrictedByPlugin) ||
    GENERIC_RESTRICTION_PATTERN.test(content) ||
    HIDDEN_BLOCK_PATTERN.test(content) ||
    CONDITIONAL_BLOCK.test(content)
  )
}

/** Returns the names of the plugins detected in the input. They may have hidden any post without marking it. */
export function detectMembershipPlugins({ type, content, meta }: MembershipInput): string[] {
  const names = [type, ...meta.map(([key]) => key), ...listTagNames(content)]
  return PLUGINS.filter(({ detectionPattern }) => names.some((name) => detectionPattern?.test(name))).map(
    ({ name }) => name,
  )
}
