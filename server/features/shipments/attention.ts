import { sql } from 'kysely';
import { ATTENTION, ATTENTION_KEYS, type Attention, type Warning } from '../../../contract/attention';
import type { AttentionTotal } from '../../../contract/calls/dashboard';
import { phrase } from '../../../i18n/server/phrase';
import { startOfMinute } from '../../clock';
import type { Sql } from '../../db/database';
import { badParameter } from '../../http/validation';
import { runCompiledOnce } from '../../records/compiled-query';
import type { Reader } from '../../records/core/reader';
import type { ListCondition } from '../../records/core/rules';
import { attentionReasons, IS_OPEN, type Reason } from './attention-reasons';
import type { Shipment } from './private-link';
import { shipmentTables } from './tables';

/** Turns the reasons for attention into lists, a shipment's warnings and the dashboard's totals. */

type Reasons = Record<Attention, Reason>;

const holds = ({ condition, outlastsClosing }: Reason): Sql<boolean> =>
  outlastsClosing ? sql`(${condition})` : sql`(${IS_OPEN} and ${condition})`;

/** Returns the list's `attention` filter. `wanted` is one reason, or `any`. */
export async function attentionCondition(reader: Reader, wanted: string): Promise<ListCondition<Shipment>> {
  const keys = ATTENTION_KEYS.filter((key) => wanted === key || wanted === 'any');
  if (keys.length === 0)
    throw badParameter('attention', phrase('mustBeEither', { first: ATTENTION_KEYS, last: 'any' }));
  const reasons = await attentionReasons(reader);
  const chosen = keys.map((key) => reasons[key]);

  // Each part of the union has an index. Joined by `or`, they would have every shipment read.
  const parts = chosen.map((reason) => sql`select r.id from "transaction" r where ${holds(reason)}`);
  return {
    where: sql`r.id in (${sql.join(parts, sql` union all `)})`,
    orderBy: mostUrgentFirst(chosen),
    async annotate(shipments) {
      const warnings = await readWarnings(reader, reasons, keys, shipments);
      shipments.forEach((shipment, at) => Object.assign(shipment, { attention: warnings[at] }));
    },
  };
}

/** Sorts by the earliest date of the first rank, with shipments that have none last, and then by that of the next rank. */
function mostUrgentFirst(reasons: readonly Reason[]): Sql[] {
  const ranks = [...new Set(reasons.map(({ rank }) => rank))].sort((a, b) => a - b);
  return ranks.map((rank) => {
    const dates = reasons
      .filter((reason) => reason.rank === rank)
      .map((reason) => sql`select ${reason.date} as due where ${holds(reason)}`);
    return sql`(select min(due) from (${sql.join(dates, sql` union all `)}) dates) nulls last`;
  });
}

/** Returns every reason why a shipment needs attention, the most urgent first. */
export async function warningsOf(reader: Reader, shipment: Shipment): Promise<Warning[]> {
  const [warnings = []] = await readWarnings(reader, await attentionReasons(reader), ATTENTION_KEYS, [
    shipment,
  ]);
  return warnings;
}

async function readWarnings(
  { slowDb, dialect }: Reader,
  reasons: Reasons,
  keys: readonly Attention[],
  shipments: readonly Shipment[],
): Promise<Warning[][]> {
  const tests = keys.map((key) => sql`case when ${holds(reasons[key])} then 1 end as ${sql.id(key)}`);
  const { rows } = await sql<{ id: number } & Record<Attention, number | null>>`
    select r.id, ${sql.join(tests)} from "transaction" r
    where ${dialect.inList(
      sql`r.id`,
      shipments.map(({ id }) => id),
    )}`.execute(slowDb);
  const found = new Map(rows.map((row) => [row.id, row]));

  return shipments.map((shipment) =>
    keys
      .filter((key) => found.get(shipment.id)?.[key])
      .flatMap((reason): Warning | [] => {
        const due = reasons[reason].due(shipment).sort(byDay);
        const day = due[0]?.day;
        return day ? { reason, day, about: due.flatMap(({ name }) => name ?? []) } : [];
      })
      .sort((a, b) => reasons[a.reason].rank - reasons[b.reason].rank || byDay(a, b)),
  );
}

function byDay(a: { day: string | null }, b: { day: string | null }): number {
  return String(a.day).localeCompare(String(b.day));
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
    .selectNoFrom(
      ATTENTION_KEYS.map((key) =>
        sql<number>`(select count(*) from "transaction" r where ${holds(reasons[key])})`.as(key),
      ),
    )
    .executeTakeFirstOrThrow();
  return ATTENTION_KEYS.map((key) => ({ key, total: totals[key], days: reasons[key].days }));
}
