import { postman } from '../mail/postman';
import type { Storage } from '../storage';
import type { Chore } from './background';

/** Every process does these. Each is safe when several do. */
export function choresOf(storage: Storage): Chore[] {
  return storage.config.smtpUrl ? [{ name: 'send mail', everyMs: 1_000, step: postman(storage) }] : [];
}
