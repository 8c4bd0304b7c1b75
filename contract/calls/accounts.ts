import { z } from 'zod';
import { EXTENSIONS } from '../extensions';
import { INTEGER, STRING } from '../json-schema';
import { LIMITS } from '../limits';
import { isStorable } from '../storable';
import { expected, instant, textOrNull, zeroOrOne } from './answers';
import type { Calls } from './call';
import { checkedLater } from './inputs';
import { rowSchema } from './resource-fields';

/** Signing in, a user's own account, and the calls on users and roles that their schemas do not give. */

/** What cannot be a credential counts as an empty one, so that it gets the same answer as a wrong one. */
const credential = z
  .string()
  .max(2 * LIMITS.textLength)
  .refine(isStorable)
  .catch('')
  .meta({ default: undefined });

const menuEntry = z
  .object({
    name: z.string(),
    url: textOrNull,
    icon: textOrNull,
    count: z.int().optional().describe('How many records wait for attention there'),
    get childrens() {
      return z.array(menuEntry);
    },
  })
  .meta({ id: 'MenuEntry' });

const profile = z.object({
  user: z.object({ id: z.int(), name: z.string(), username: z.string(), role_name: z.string() }),
  permissions: z.array(z.string()),
  menus: z.array(menuEntry),
  extensions: z.array(z.enum(EXTENSIONS)),
  time_zone: z.string().describe("The company's zone, in which every instant is shown"),
  two_factor: expected(
    z
      .enum(['on', 'off', 'required'])
      .describe('With required, the user has no permissions until it is set up'),
  ),
  is_administrator: expected(z.boolean()),
});

/** A signed-in browser, or with a name, an API token. */
const sessionEntry = z.object({
  id: z.int(),
  name: textOrNull,
  address: textOrNull,
  agent: textOrNull,
  created_at: instant,
  last_used_at: instant,
  ended_at: instant.nullable().describe('Of an API token that ended when its owner was deactivated'),
  is_current: z.boolean(),
});

/** The keys that one user has beyond the schema's fields. */
export const userAdditions = z.object({
  has_password: zeroOrOne,
  has_two_factor: zeroOrOne,
  api_tokens: z.array(sessionEntry.pick({ name: true, last_used_at: true, ended_at: true })),
});

export type MenuEntry = z.infer<typeof menuEntry>;
export type Profile = z.infer<typeof profile>;
export type UserAdditions = z.infer<typeof userAdditions>;

export const signInCalls = {
  'POST auth/login': {
    summary: 'Sign in. A user with a second factor gets 422 without a code',
    access: 'public',
    body: z.object({ username: credential, password: credential, code: credential.optional() }),
    answer: z.object({ token: z.string(), permissions: z.array(z.string()) }),
    message: 'signedIn',
    isRepeatable: true,
  },
  'POST auth/logout': {
    summary: 'End this token',
    access: 'signed in',
    answer: z.null(),
    message: 'signedOut',
  },
  'GET auth/profile': {
    summary: 'Who is signed in, and what they may do',
    access: 'signed in',
    answer: profile,
  },
} as const satisfies Calls;

const withPassword = z.object({ current_password: credential });
const recoveryCodes = z.object({ recovery_codes: z.array(z.string()) });

export const ownAccountCalls = {
  'POST auth/password': {
    summary: "Change one's own password",
    access: 'session only',
    body: withPassword.extend({ password: expected(checkedLater<string>(STRING)) }),
    answer: z.object({ token: z.string() }),
    message: 'passwordChanged',
  },
  'GET auth/sessions': {
    summary: "One's own signed-in browsers",
    access: 'session only',
    answer: z.array(sessionEntry),
  },
  'DELETE auth/sessions/:id': {
    summary: "Sign out one of one's own browsers",
    access: 'session only',
    answer: z.null(),
    message: 'deleted',
  },
  'GET auth/tokens': {
    summary: "One's own API tokens",
    access: 'session only',
    answer: z.array(sessionEntry),
  },
  'POST auth/tokens': {
    summary: 'Make an API token',
    access: 'session only',
    body: withPassword.extend({ name: expected(checkedLater<string>(STRING)) }),
    answer: z.object({ name: z.string(), token: z.string() }),
    status: 201,
    message: 'created',
  },
  'DELETE auth/tokens/:id': {
    summary: 'Revoke an API token',
    access: 'session only',
    answer: z.null(),
    message: 'deleted',
  },
  'POST auth/two_factor/start': {
    summary: 'Get a secret for an authenticator app',
    access: 'session only',
    body: withPassword,
    answer: z.object({ secret: z.string(), uri: z.string() }),
  },
  'POST auth/two_factor/confirm': {
    summary: 'Turn the second factor on',
    access: 'session only',
    body: z.object({ code: credential }),
    answer: recoveryCodes,
    message: 'saved',
  },
  'GET auth/recovery_codes': {
    summary: "How many of one's own recovery codes are unused",
    access: 'session only',
    answer: z.object({ unused: z.int() }),
  },
  'POST auth/recovery_codes': {
    summary: 'Get new recovery codes, which end the old ones',
    access: 'session only',
    body: withPassword,
    answer: recoveryCodes,
    message: 'saved',
  },
  'POST auth/two_factor/stop': {
    summary: 'Turn the second factor off',
    access: 'session only',
    body: withPassword,
    answer: z.null(),
    message: 'saved',
  },
} as const satisfies Calls;

export const staffCalls = {
  'POST user/reset_two_factor/:id': {
    summary: "Remove another user's second factor",
    access: 'administrators',
    answer: z.null(),
    message: 'saved',
  },
  'POST role/update_role_permission/:id': {
    summary: "Set a role's permissions",
    access: { can: ['update'], resource: 'role' },
    body: z.object({
      permission_ids: z.array(checkedLater<number>(INTEGER)),
      version: checkedLater<number>(INTEGER).optional(),
    }),
    answer: rowSchema('role'),
    message: 'saved',
  },
} as const satisfies Calls;
