import { randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

/** Argon2id is the library's default. The costs are OWASP's first recommendation. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** One password may reach us in two Unicode forms from two keyboards. */
const normalisePassword = (password: string) => password.normalize('NFKC');

export const randomPassword = () => randomBytes(12).toString('base64url');

export function hashPassword(password: string): Promise<string> {
  return hash(normalisePassword(password), COSTS);
}

/** Without a stored hash, this does the same work and returns false, so timing does not reveal who has an account. */
export async function verifyPassword(stored: string | null | undefined, password: string): Promise<boolean> {
  if (stored) return verify(stored, normalisePassword(password));
  await hashPassword(password);
  return false;
}

export async function isCommonPassword(password: string): Promise<boolean> {
  // The dictionary is loaded on first use, because it has 49,000 words and most runs never need it.
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const lowered = normalisePassword(password).toLowerCase();
  return new Set(lowered).size === 1 || dictionary['passwords-common'].includes(lowered);
}
