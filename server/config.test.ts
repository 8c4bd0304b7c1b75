import { expect, test } from 'vitest';
import { readConfig } from './config';

test('an empty environment gives the defaults', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    databaseUrl: undefined,
    timeZone: 'Asia/Jakarta',
    trustedProxies: [],
    rateLimits: { signIn: 5, signInAddress: 50, tracking: 300, trackingMisses: 30 },
  });
});

test('lists are split, and RATE_LIMITS=off lifts every limit', () => {
  const config = readConfig({
    TRUST_PROXY: 'loopback, 10.0.0.0/8',
    RATE_LIMITS: 'off',
    RATE_LIMIT_SIGN_IN: '9',
  });
  expect(config.trustedProxies).toEqual(['loopback', '10.0.0.0/8']);
  expect(new Set(Object.values(config.rateLimits))).toEqual(new Set([Infinity]));
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://user:hunter2@localhost/db'],
  ['PUBLIC_URL', 'example.com'],
  ['TIME_ZONE', 'Jakarta'],
  ['TRUST_PROXY', 'true'],
  ['CORS_ORIGINS', '*'],
  ['RATE_LIMITS', 'no'],
  ['RATE_LIMIT_TRACKING', '-1'],
  ['LOG_LEVEL', 'loud'],
])('a bad %s is named in one line', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n@]+\\.$`));
});
