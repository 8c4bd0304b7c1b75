import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { ATTENTION, ATTENTION_KEYS, type Attention } from '../../../contract/attention';
import type { AttentionTotal } from '../../../contract/calls/dashboard';
import { addDays } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import { phrase } from '../../../i18n/server/phrase';
import type { SettingKey } from '../../../resources/website/setting';
import { DAY_MS, startOfMinute } from '../../clock';
import type { Sql } from '../../db/database';
import { badParameter } from '../../http/validation';
import { runCompiledOnce } from '../../records/compiled-query';
import type { Reader } from '../../records/core/reader';
import { readSetting } from '../site/settings';
import { shipmentTables, type ShipmentTables } from './tables';

/** Defines why an open shipment needs attention, for both the list's filter and the dashboard's totals. */

const MAX_DAYS = 3_650;

/** In a list's conditions, the shipment has the alias `r`. */
const eb = expressionBuilder<{ r: ShipmentTables['transaction'] }, 'r'>();
const IS_OPEN = eb('r.closed_on', 'is', null);

interface Reason {
  condition: Expression<SqlBool>;
  /** The number of days that the condition uses, from its setting. */
  days?: number;
}

async function attentionReasons(reader: Reader): Promise<Record<Attention, Reason>> {
  const readDays = async (key: SettingKey, fallback: number) =>
    Math.min(MAX_DAYS, Number((await readSetting(reader, key)) ?? fallback));
  const quietDays = await readDays('attention_quiet_days', 7);
  const freeDays = await readDays('attention_free_days', 3);
  const today = dayIn(new Date(), reader.timeZone);
  const quietSince = new Date(startOfMinute() - quietDays * DAY_MS).toISOString();

  const statuses = await shipmentTables(reader.db)
    .selectFrom('shippment_status')
    .select(['id', 'stage'])
    .execute();
  function isAtStage(stage: (typeof statuses)[number]['stage']) {
    // The -1 keeps the list from being empty, and the 0 keeps `not` from giving null for a shipment without a status.
    const ids = [-1, ...statuses.flatMap((status) => (status.stage === stage ? status.id : []))];
    return eb(eb.fn.coalesce('r.current_status_id', eb.lit(0)), 'in', ids.map(eb.lit));
  }

  return {
    overdue: { condition: eb('r.eta', '<', today).and('r.arrived_on', 'is', null) },
    held: { condition: isAtStage('held') },
    quiet: {
      condition: eb.and([
        eb('r.etd', '<', today),
        eb('r.last_status_at', 'is', null).or('r.last_status_at', '<', quietSince),
        // A shipment that is moving and far from its ETA is not expected to have new statuses.
        eb.not(eb.and([isAtStage('moving'), eb('r.eta', '>', addDays(today, quietDays))])),
      ]),
      days: quietDays,
    },
    free_time: { condition: eb('r.last_free_day', '<=', addDays(today, freeDays)), days: freeDays },
  };
}

/** Returns the condition of the list's `attention` filter. `wanted` is one reason, or `any`. */
export async function attentionCondition(reader: Reader, wanted: string): Promise<Sql<boolean>> {
  const reasons = await attentionReasons(reader);
  const keys = ATTENTION_KEYS.filter((key) => wanted === key || wanted === 'any');
  if (keys.length === 0)
    throw badParameter('attention', phrase('mustBeEither', { first: ATTENTION_KEYS, last: 'any' }));
  return sql`${eb.and([IS_OPEN, eb.or(keys.map((key) => reasons[key].condition))])}`;
}

/**
 * Counting reads every open shipment, so the totals are cached until the minute changes or the history gets a new entry.
 * Every write, by any process, adds such an entry.
 */
export async function attentionTotals(reader: Reader): Promise<AttentionTotal[]> {
  const [newest] = await runCompiledOnce(reader, 'newest history entry', {}, () =>
    reader.db.selectFrom('audit').select(({ fn }) => fn.max('id').as('id')),
  );
  const state = `${startOfMinute()} ${newest?.id}`;
  const last = reader.remember<{ state?: string; totals: AttentionTotal[] }>(ATTENTION, 'totals', () => ({
    totals: [],
  }));
  if (last.state === state) return last.totals;

  const totals = await countAttention(reader);
  Object.assign(last, { state, totals });
  return totals;
}

async function countAttention(reader: Reader): Promise<AttentionTotal[]> {
  const reasons = await attentionReasons(reader);
  const totals = await shipmentTables(reader.slowDb)
    .selectFrom('transaction as r')
    .select(ATTENTION_KEYS.map((key) => eb.fn.countAll<number>().filterWhere(reasons[key].condition).as(key)))
    .where(IS_OPEN)
    .executeTakeFirstOrThrow();
  return ATTENTION_KEYS.map((key) => ({ key, total: totals[key], days: reasons[key].days }));
}
