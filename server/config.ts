import { join, resolve } from 'node:path';
import { z } from 'zod';
import { canonicalTimeZone, DEFAULT_TIME_ZONE } from '../contract/instant';
import { EMAIL } from '../contract/links';
import { DEFAULT_TIMEOUT_SECONDS } from './deadline';
import { StartupError } from './refusal';

const NOT_POSITIVE = 'must be a whole number above 0';
const positiveNumber = (fallback: number) =>
  z.coerce.number(NOT_POSITIVE).int(NOT_POSITIVE).positive(NOT_POSITIVE).default(fallback);
const NOT_SECONDS = 'must be a whole number of seconds from 1 to 604800';
const timeoutMs = (fallbackSeconds: number) =>
  z.coerce
    .number(NOT_SECONDS)
    .int(NOT_SECONDS)
    .min(1, NOT_SECONDS)
    .max(604_800, NOT_SECONDS)
    .default(fallbackSeconds)
    .transform((seconds) => seconds * 1000);
const commaList = z.string().transform((text) => text.split(',').map((item) => item.trim()));
const webAddress = z.url({
  protocol: /^https?$/,
  error: 'must be an address that starts with http:// or https://',
});
const namedRange = z.enum(['loopback', 'linklocal', 'uniquelocal']);
const proxy = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), namedRange],
  'must be "off", or a comma-separated list of addresses, CIDR ranges, "loopback", "linklocal" or "uniquelocal"',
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
  S3_ENDPOINT: webAddress.optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[a-z\d][a-z\d.-]+$/, 'must be the name of a bucket')
    .optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_URL_STYLE: z.enum(['path', 'virtual-host'], 'must be path or virtual-host').default('path'),
  S3_ACCESS_KEY: z.string().optional(),
  S3_SECRET_KEY: z.string().optional(),
  BACKUP_DIR: z.string().optional(),
  DAILY_BACKUP: z.enum(['on', 'off'], 'must be on or off').default('on'),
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
  REQUEST_TIMEOUT_SECONDS: timeoutMs(DEFAULT_TIMEOUT_SECONDS),
  IMPORT_TIMEOUT_SECONDS: timeoutMs(15 * 60),
  BACKUP_TIMEOUT_SECONDS: timeoutMs(6 * 60 * 60),
  MAIL_TIMEOUT_SECONDS: timeoutMs(10 * 60),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  RATE_LIMIT_SIGN_IN: positiveNumber(5),
  RATE_LIMIT_SIGN_IN_ADDRESS: positiveNumber(50),
  RATE_LIMIT_CONTACT: positiveNumber(5),
  RATE_LIMIT_TRACKING: positiveNumber(300),
  RATE_LIMIT_TRACKING_MISSES: positiveNumber(30),
});

export type Config = ReturnType<typeof readConfig>;

/** Reads and validates the settings from environment variables. An empty variable counts as unset. */
export function readConfig(environment: Record<string, string | undefined>) {
  const nonEmpty = Object.entries(environment).filter(([, value]) => value);
  const parsed = variables.safeParse(Object.fromEntries(nonEmpty));
  if (!parsed.success) {
    // The message leaves out the value, which may contain a password.
    const [issue] = parsed.error.issues;
    throw new StartupError(`${String(issue?.path[0])} ${issue?.message}.`);
  }
  const env = parsed.data;

  const limit = (points: number) => (env.RATE_LIMITS === 'on' ? points : Infinity);
  return {
    port: env.PORT,
    host: env.HOST,
    dataDir: resolve(env.DATA_DIR),
    /** Where uploads wait while they are checked. It is not the system's, which may be in memory. */
    tempDir: resolve(env.DATA_DIR, 'tmp'),
    databaseUrl: env.DATABASE_URL,
    s3: s3Settings(env),
    backupDir: resolve(env.BACKUP_DIR ?? join(env.DATA_DIR, 'backups')),
    dailyBackup: env.DAILY_BACKUP === 'on',
    adminPassword: env.ADMIN_PASSWORD,
    publicUrl: env.PUBLIC_URL?.replace(/\/+$/, ''),
    timeZone: env.TIME_ZONE,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM,
    mailDelaySeconds: env.MAIL_DELAY_SECONDS,
    trustedProxies: env.TRUST_PROXY,
    corsOrigins: env.CORS_ORIGINS,
    logLevel: env.LOG_LEVEL,
    timeoutMs: {
      request: env.REQUEST_TIMEOUT_SECONDS,
      import: env.IMPORT_TIMEOUT_SECONDS,
      backup: env.BACKUP_TIMEOUT_SECONDS,
      mail: env.MAIL_TIMEOUT_SECONDS,
    },
    rateLimits: {
      signIn: limit(env.RATE_LIMIT_SIGN_IN),
      signInAddress: limit(env.RATE_LIMIT_SIGN_IN_ADDRESS),
      contact: limit(env.RATE_LIMIT_CONTACT),
      tracking: limit(env.RATE_LIMIT_TRACKING),
      trackingMisses: limit(env.RATE_LIMIT_TRACKING_MISSES),
    },
  };
}

function s3Settings(env: z.infer<typeof variables>) {
  const { S3_ENDPOINT, S3_BUCKET: bucket, S3_ACCESS_KEY: accessKey, S3_SECRET_KEY: secretKey } = env;
  if (!S3_ENDPOINT && !bucket && !accessKey && !secretKey) return undefined;
  if (!bucket || !accessKey || !secretKey) {
    const missing = !bucket ? 'S3_BUCKET' : !accessKey ? 'S3_ACCESS_KEY' : 'S3_SECRET_KEY';
    throw new StartupError(`${missing} must be set when another S3 setting is.`);
  }
  const region = env.S3_REGION;
  const endpoint = S3_ENDPOINT?.replace(/\/+$/, '') ?? `https://s3.${region}.amazonaws.com`;
  const bucketUrl =
    env.S3_URL_STYLE === 'path' ? `${endpoint}/${bucket}` : endpoint.replace('://', `://${bucket}.`);
  return { bucketUrl, region, accessKey, secretKey };
}
