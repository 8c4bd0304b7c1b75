import { randomBytes } from 'node:crypto';
import user from '../../../resources/access/user';
import type { Db } from '../../db/database';
import { recordEvent } from '../../records/history';
import type { Writer } from '../../records/core/reader';
import { hashToken } from './sessions';
import { accountTables } from './tables';

/** Manages two-factor authentication: time-based codes from an app (TOTP), and recovery codes. */

const RECOVERY_CODES = 10;

/** `otpauth` is imported on first use, since most requests never need it. */
const createTotp = async (secret?: string) => new (await import('otpauth')).TOTP({ secret });

const findSecondFactor = (db: Db, userId: number) =>
  accountTables(db).selectFrom('second_factor').selectAll().where('user_id', '=', userId).executeTakeFirst();

/** A second factor counts only after the user's app has given a valid code, which sets `last_step`. */
export async function hasSecondFactor(db: Db, userId: number): Promise<boolean> {
  return typeof (await findSecondFactor(db, userId))?.last_step === 'number';
}

/** Stores a new secret, and returns it with the URI that an authenticator app reads from a QR code. */
export async function startSecondFactor(
  { db }: Writer,
  userId: number,
  names: { issuer: string; label: string },
) {
  const totp = Object.assign(await createTotp(), names);
  await accountTables(db).deleteFrom('second_factor').where('user_id', '=', userId).execute();
  await accountTables(db)
    .insertInto('second_factor')
    .values({ user_id: userId, secret: totp.secret.base32 })
    .execute();
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** Returns whether a code from the app, or a recovery code, is valid. Each code works only once. */
export async function consumeCode({ db }: Writer, userId: number, typed: string): Promise<boolean> {
  const code = typed.toLowerCase().replace(/[\s-]/g, '');
  const factor = await findSecondFactor(db, userId);
  if (!factor) return false;
  if (!/^\d{6}$/.test(code)) {
    const { numDeletedRows } = await accountTables(db)
      .deleteFrom('recovery_code')
      .where('user_id', '=', userId)
      .where('hash', '=', hashToken(code))
      .executeTakeFirst();
    return numDeletedRows > 0n;
  }

  const totp = await createTotp(factor.secret);
  const timestamp = Date.now();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  const step = totp.counter({ timestamp }) + (drift ?? 0);
  if (drift === null || step <= (factor.last_step ?? 0)) return false;
  await accountTables(db)
    .updateTable('second_factor')
    .set({ last_step: step })
    .where('id', '=', factor.id)
    .execute();
  return true;
}

export async function countRecoveryCodes(db: Db, userId: number): Promise<number> {
  const codes = await accountTables(db)
    .selectFrom('recovery_code')
    .select('id')
    .where('user_id', '=', userId)
    .execute();
  return codes.length;
}

/** Replaces a user's recovery codes. Each code has 80 random bits, so a fast hash is enough to protect it. */
export async function newRecoveryCodes({ db }: Writer, userId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => randomBytes(10).toString('hex'));
  await accountTables(db).deleteFrom('recovery_code').where('user_id', '=', userId).execute();
  await accountTables(db)
    .insertInto('recovery_code')
    .values(codes.map((code) => ({ user_id: userId, hash: hashToken(code) })))
    .execute();
  return codes.map((code) => code.replace(/(.{5})(?!$)/g, '$1-'));
}

export async function removeSecondFactor(writer: Writer, userId: number): Promise<void> {
  if (await hasSecondFactor(writer.db, userId))
    await recordEvent(writer, 'two_factor_off', user.table, userId);
  await accountTables(writer.db).deleteFrom('second_factor').where('user_id', '=', userId).execute();
  await accountTables(writer.db).deleteFrom('recovery_code').where('user_id', '=', userId).execute();
}
