import { resolve } from 'node:path';
import { z } from 'zod';
import { canonicalTimeZone, DEFAULT_TIME_ZONE } from '../contract/instant';
import { EMAIL } from '../contract/links';
import { StartupError } from './refusal';

const count = (fallback: number) =>
  z.coerce
    .number('must be a whole number above 0')
    .int('must be a whole number above 0')
    .positive('must be a whole number above 0')
    .default(fallback);
const commaList = z.string().transform((text) => text.split(',').map((item) => item.trim()));
const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address that starts with http:// or https://',
});
const proxy = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])],
  {
    error:
      'must be "off", or a comma-separated list of addresses, CIDR ranges, "loopback", "linklocal" or "uniquelocal"',
  },
);

const variables = z.object({
  PORT: z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) <= 65_535, 'must be a number from 0 to 65535')
    .transform(Number)
    .default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  ADMIN_PASSWORD: z.string().optional(),
  PUBLIC_URL: webAddress.optional(),
  TIME_ZONE: z
    .string()
    .transform(canonicalTimeZone)
    .pipe(z.string('must be a time zone such as Asia/Jakarta'))
    .default(DEFAULT_TIME_ZONE),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must be an address that starts with smtp:// or smtps://' })
    .optional(),
  MAIL_FROM: z
    .string()
    .refine(
      (text) => EMAIL.test(/^[^\r\n<]*<(.+)>$/.exec(text)?.[1] ?? text),
      'must be an e-mail address, or "Name <address>"',
    )
    .optional(),
  MAIL_DELAY_SECONDS: z
    .string()
    .regex(/^\d{1,5}$/, 'must be a whole number')
    .transform(Number)
    .default(120),
  TRUST_PROXY: commaList
    .transform((list) => (list.join() === 'off' ? [] : list))
    .pipe(z.array(proxy))
    .default([]),
  CORS_ORIGINS: commaList
    .pipe(z.array(webAddress.transform((address) => new URL(address).origin)))
    .default([]),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  RATE_LIMIT_SIGN_IN: count(5),
  RATE_LIMIT_SIGN_IN_ADDRESS: count(50),
  RATE_LIMIT_CONTACT: count(5),
  RATE_LIMIT_TRACKING: count(300),
  RATE_LIMIT_TRACKING_MISSES: count(30),
});

export type Config = ReturnType<typeof readConfig>;

/** The settings in an environment. An empty variable counts as unset. */
export function readConfig(environment: Record<string, string | undefined>) {
  const parsed = variables.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    // The value is left out: it may hold a password.
    const [issue] = parsed.error.issues;
    throw new StartupError(`${String(issue?.path[0])} ${issue?.message}.`);
  }
  const given = parsed.data;

  const limit = (points: number) => (given.RATE_LIMITS === 'on' ? points : Number.MAX_SAFE_INTEGER);
  return {
    port: given.PORT,
    host: given.HOST,
    dataDir: resolve(given.DATA_DIR),
    databaseUrl: given.DATABASE_URL,
    adminPassword: given.ADMIN_PASSWORD,
    publicUrl: given.PUBLIC_URL?.replace(/\/+$/, ''),
    timeZone: given.TIME_ZONE,
    smtpUrl: given.SMTP_URL,
    mailFrom: given.MAIL_FROM,
    mailDelaySeconds: given.MAIL_DELAY_SECONDS,
    trustedProxies: given.TRUST_PROXY,
    corsOrigins: given.CORS_ORIGINS,
    logLevel: given.LOG_LEVEL,
    rateLimits: {
      signIn: limit(given.RATE_LIMIT_SIGN_IN),
      signInAddress: limit(given.RATE_LIMIT_SIGN_IN_ADDRESS),
      contact: limit(given.RATE_LIMIT_CONTACT),
      tracking: limit(given.RATE_LIMIT_TRACKING),
      trackingMisses: limit(given.RATE_LIMIT_TRACKING_MISSES),
    },
  };
}
