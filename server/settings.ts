import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseEnv } from 'node:util'
import * as z from 'zod'
import { isPostgresUrl } from '#core/db/postgres-url'
import { AppError } from '#core/lib/errors'

function createIntegerSchema(min: number, max: number, errorMessage: string): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^\d+$/, errorMessage)
    .transform(Number)
    .pipe(z.number().min(min, errorMessage).max(max, errorMessage))
}

function isOrigin(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false
  const url = new URL(text)
  return url.href === `${url.origin}/`
}

export const SANITY_API_URL = 'https://api.sanity.io'

function isCmsUrl(text: string): boolean {
  return text === SANITY_API_URL || (text.endsWith('/lake') && isOrigin(text.slice(0, -'/lake'.length)))
}

const smtpUrlSchema = z
  .url({
    protocol: /^smtps?$/,
    hostname: /./,
    error: 'Use an address such as smtps://user:password@mail.example.com:465.',
  })
  .optional()

const mailSenderSchema = z
  .string()
  .regex(
    /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/,
    'Use an address such as CyberSafe <news@example.com>.',
  )
  .optional()

export const variablesSchema = z.object({
  PORT: createIntegerSchema(1, 65535, 'Use a whole number from 1 to 65535, such as 3000.').default(3000),
  HOST: z
    .union(
      [z.ipv6(), z.hostname()],
      'Use an address to listen on, such as 127.0.0.1 or 0.0.0.0, with no port.',
    )
    .default('127.0.0.1'),
  SITE_URL: z
    .string()
    .refine(isOrigin, 'Use the address that readers type, with no path, such as https://news.example.com.')
    .transform((text) => new URL(text).origin)
    .optional(),
  DATA_DIR: z.string().default('./data'),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  BACKUPS_KEPT: createIntegerSchema(
    0,
    365,
    'Use the number of daily backups to keep, such as 7, or 0 for none.',
  ).default(7),
  TRUST_PROXY: createIntegerSchema(
    0,
    10,
    'Use the number of proxies in front of the site, such as 0 or 1.',
  ).optional(),
  SOURCES: z.enum(['on', 'off'], 'Use on or off.').default('on'),
  SOURCES_ALLOW_HOSTS: z
    .string()
    .regex(
      /^[\w.:[\]\s,-]*$/,
      'Use host names or addresses with commas between them, such as feeds.internal,10.0.0.5.',
    )
    .transform((text) =>
      text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .default([]),
  SMTP_URL: smtpUrlSchema,
  MAIL_FROM: mailSenderSchema,
  BULK_SMTP_URL: smtpUrlSchema,
  BULK_MAIL_FROM: mailSenderSchema,
  ENCRYPTION_KEY: z
    .string()
    .transform((text) => text.split(',').map((key) => key.trim()))
    .refine(
      (keys) => keys.every((key) => key.length >= 32),
      'Use 32 or more random characters, such as the output of "openssl rand -hex 32". To change it, give NEW,OLD.',
    )
    .default([]),
  DATABASE_URL: z
    .string()
    .refine(
      (text) => isPostgresUrl(text) && URL.canParse(text),
      'Use an address such as postgres://user:password@db.example.com/cybersafe, with any / # or ? in the password percent-encoded.',
    )
    .optional(),
  SANITY_PROJECT_ID: z
    .string()
    .regex(/^[a-z\d-]+$/, 'Use the id that sanity.io/manage shows, or local for the lake of another node.')
    .optional(),
  SANITY_DATASET: z
    .string()
    .regex(/^[a-z\d][a-z\d_-]{0,63}$/, 'Use the name of a dataset, such as production.')
    .default('production'),
  SANITY_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'Use the token alone, with no spaces.')
    .optional(),
  SANITY_API_HOST: z
    .string()
    .transform((text) => text.replace(/\/$/, ''))
    .refine(
      isCmsUrl,
      `Use ${SANITY_API_URL}, or the lake of another node, such as http://10.0.0.5:3000/lake.`,
    )
    .optional(),
})

/** A partial set of these settings would silently select the wrong CMS. */
const consistentVariablesSchema = variablesSchema.superRefine((input, context) => {
  const addIssue = (name: keyof typeof input, message: string): void =>
    context.addIssue({ code: 'custom', path: [name], message })
  const { SANITY_PROJECT_ID: project, SANITY_DATASET: dataset, SANITY_TOKEN: token } = input
  const host = input.SANITY_API_HOST
  const isLake = host !== undefined && host !== SANITY_API_URL
  if (input.BULK_SMTP_URL && !input.SMTP_URL)
    addIssue(
      'BULK_SMTP_URL',
      'Use it together with SMTP_URL, which carries confirmations and all other mail.',
    )
  if (!project && (token || host))
    addIssue('SANITY_PROJECT_ID', 'Use it with the other SANITY_ settings, or remove them all.')
  if (project && !token) addIssue('SANITY_TOKEN', 'Use an API token that may read and write the dataset.')
  if (project === 'local' && !isLake)
    addIssue('SANITY_API_HOST', 'Use the address of the lake, such as http://10.0.0.5:3000/lake.')
  if (isLake && project && project !== 'local') addIssue('SANITY_PROJECT_ID', 'Use local with a lake.')
  if (isLake && dataset !== 'production') addIssue('SANITY_DATASET', 'Use production with a lake.')
})

export type Settings = z.infer<typeof variablesSchema> & { SITE_URL: string }

type Variables = Record<string, string | undefined>

export function parseSettings(input: Variables): Settings {
  const nonEmptyEntries = Object.entries(input).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  )
  const parsed = consistentVariablesSchema.safeParse(Object.fromEntries(nonEmptyEntries))
  if (!parsed.success) {
    // Values are omitted, since some contain passwords.
    const lines = parsed.error.issues.map(
      ({ path, message }) => `${String(path[0])} is not valid. ${message}`,
    )
    throw new AppError(400, 'bad_setting', lines.join('\n'))
  }
  const { SITE_URL, PORT, DATA_DIR } = parsed.data
  return {
    ...parsed.data,
    SITE_URL: SITE_URL ?? new URL(`http://localhost:${PORT}`).origin,
    DATA_DIR: resolve(DATA_DIR),
  }
}

/** Environment variables take precedence over `.env` in the working directory. */
export function readSettings(): Settings {
  const fileVariables = existsSync('.env') ? parseEnv(new TextDecoder().decode(readFileSync('.env'))) : {}
  return parseSettings({ ...fileVariables, ...process.env })
}

export const LOOPBACK_HOSTNAMES = ['localhost', '127.0.0.1', '[::1]']

export function isLoopbackSite({ SITE_URL }: Pick<Settings, 'SITE_URL'>): boolean {
  return LOOPBACK_HOSTNAMES.includes(new URL(SITE_URL).hostname)
}
