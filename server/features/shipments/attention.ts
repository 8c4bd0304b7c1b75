import { sql } from 'kysely';
import { ATTENTION, ATTENTION_KEYS, type Attention } from '../../../contract/attention';
import type { AttentionTotal } from '../../../contract/calls/dashboard';
import { addDays } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import { phrase } from '../../../i18n/server/phrase';
import { DAY_MS, startOfMinute } from '../../clock';
import type { Sql } from '../../db/database';
import { badParameter } from '../../http/validation';
import type { Reader } from '../../records/core/reader';
import { readSetting } from '../site/settings';

const MOST_DAYS = 3_650;
const OPEN = sql`r.closed_on is null`;

/** For each reason, the condition on an open shipment `r`. */
async function reasons(reader: Reader): Promise<Record<Attention, { holds: Sql<boolean>; days?: number }>> {
  const days = async (key: Parameters<typeof readSetting>[1], otherwise: number) =>
    Math.min(MOST_DAYS, Number((await readSetting(reader, key)) ?? otherwise));
  const [quietDays, freeDays] = [await days('attention_quiet_days', 7), await days('attention_free_days', 3)];
  const today = dayIn(new Date(), reader.timeZone);
  const quietSince = new Date(startOfMinute() - quietDays * DAY_MS).toISOString();
  const { rows: kinds } = await sql<{
    id: number;
    stage: string;
  }>`select id, stage from shippment_status`.execute(reader.db);
  const isAt = (stage: string) =>
    sql<boolean>`coalesce(r.current_status_id, 0) in (${sql.join([-1, ...kinds.filter((kind) => kind.stage === stage).map(({ id }) => id)].map(sql.lit))})`;

  return {
    overdue: { holds: sql`r.eta < ${today} and r.arrived_on is null` },
    held: { holds: isAt('held') },
    quiet: {
      // A ship in mid-ocean has nothing to report.
      holds: sql`r.etd < ${today} and (r.last_status_at is null or r.last_status_at < ${quietSince})
        and not (${isAt('moving')} and r.eta > ${addDays(today, quietDays)})`,
      days: quietDays,
    },
    free_time: { holds: sql`r.last_free_day <= ${addDays(today, freeDays)}`, days: freeDays },
  };
}

export async function attentionCondition(reader: Reader, wanted: string): Promise<Sql<boolean>> {
  const chosen = Object.entries(await reasons(reader)).filter(([key]) => wanted === key || wanted === 'any');
  if (chosen.length === 0) {
    throw badParameter('attention', phrase('mustBeEither', { first: ATTENTION_KEYS, last: 'any' }));
  }
  return sql`(${OPEN} and (${sql.join(
    chosen.map(([, { holds }]) => sql`(${holds})`),
    sql` or `,
  )}))`;
}

/**
 * Counting looks at every open shipment, so the answer is kept while nothing that it follows from has moved: the minute,
 * and the newest entry of the history, to which every write by any process adds.
 */
export async function attentionTotals(reader: Reader): Promise<AttentionTotal[]> {
  const { rows } = await sql<{ id: number | null }>`select max(id) as id from audit`.execute(reader.db);
  const state = `${startOfMinute()} ${rows[0]?.id}`;
  const last = reader.remember<{ state?: string; totals: AttentionTotal[] }>(ATTENTION, 'totals', () => ({
    totals: [],
  }));
  if (last.state === state) return last.totals;

  const totals = await countAttention(reader);
  Object.assign(last, { state, totals });
  return totals;
}

async function countAttention(reader: Reader): Promise<AttentionTotal[]> {
  const all = await reasons(reader);
  const keys = Object.keys(ATTENTION).filter((key): key is Attention => key in all);
  const counts = keys.map((key) => sql`count(*) filter (where ${all[key].holds}) as ${sql.id(key)}`);
  const { rows } = await sql<
    Record<Attention, number>
  >`select ${sql.join(counts)} from "transaction" r where ${OPEN}`.execute(reader.slowDb);
  return keys.map((key) => ({ key, total: rows[0]?.[key] ?? 0, days: all[key].days }));
}
