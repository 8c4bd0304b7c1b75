import { DAY_MS, MINUTE_MS } from '../clock';
import { readLedger, writeLedger } from '../db/ledger';
import type { Services } from '../features/feature';

/** A gap of this length between two looks at the clock is a jump, and the new time is doubted for as long again. */
const JUMP_MS = 2 * DAY_MS;

/**
 * Notes the time, and returns whether it can be trusted with erasing what has expired. A machine that starts with its
 * clock weeks ahead looks the same as one that was off for weeks, so both have to keep their time for two days first.
 */
export async function isClockSteady({ database, log }: Pick<Services, 'database' | 'log'>): Promise<boolean> {
  const now = Date.now();
  const steadyFrom = await database.write(async (db) => {
    const noted = await readLedger(db, 'clock');
    const seenAt = noted.get('seen');
    const gap = now - (seenAt ?? 0);
    const isJump = gap > JUMP_MS || gap < -JUMP_MS;
    if (seenAt && isJump)
      log.warn({ from: new Date(seenAt) }, 'The clock has jumped, so nothing is erased for two days');
    if (isJump) await writeLedger(db, 'clock', 'steady from', now + JUMP_MS);
    if (Math.abs(gap) > MINUTE_MS) await writeLedger(db, 'clock', 'seen', now);
    return isJump ? Infinity : (noted.get('steady from') ?? 0);
  });
  return now >= steadyFrom;
}
