import Big from 'big.js';
import { sql } from 'kysely';
import type { ReportQuery, ReportRow } from '../../../contract/calls/report';
import type { Filter } from '../../../contract/filters';
import { fold } from '../../../contract/folding';
import type { Language } from '../../../contract/label';
import { phrase } from '../../../i18n/server/phrase';
import { say } from '../../../i18n/server/say';
import { inBatches } from '../../event-loop';
import { badParameter } from '../../http/validation';
import type { Reader } from '../../records/core/reader';
import { cancelledStatusIds } from '../shipments/status-history';
import { GROUPINGS, type GroupKey } from './groups';

/** Adds up the shipments of a period, in groups. */

const BATCH = 500;
const NOT_CANCELLED: Filter = {
  field: 'current_status_milestone',
  condition: 'not_equal',
  value: 'cancelled',
};

/** The plan is the ETA at first publication. An unpublished shipment was promised nothing but its present ETA. */
const PLAN = sql`case when r.was_published = 1 then coalesce(r.first_eta, r.eta) else r.eta end`;

/** Amounts are added as whole thousandths, which is exact on both databases. */
const thousandths = (column: string) =>
  sql`cast(coalesce(sum(cast(round(${sql.id('r', column)} * 1000) as bigint)), 0) as bigint)`;

const SUMS = {
  shipments: sql`count(*)`,
  teu: thousandths('teu'),
  weight_kg: thousandths('weight_kg'),
  volume_cbm: thousandths('volume_cbm'),
  arrived: sql`count(r.arrived_on)`,
  on_time: sql`count(case when r.arrived_on <= ${PLAN} then 1 end)`,
};

type Sums = Record<keyof typeof SUMS, number>;

const SUM_KEYS = Object.keys(SUMS) as (keyof Sums)[];

/** Returns a row for each group that has shipments: months in their order, and other groups with the largest first. */
export async function shipmentReport(
  reader: Reader,
  query: ReportQuery,
  language: Language,
): Promise<ReportRow[]> {
  const { start_date, end_date, by } = query;
  if (start_date && end_date && end_date < start_date)
    throw badParameter('end_date', phrase('mustNotPrecedeStart'));

  // Groups that select the same shipments are one row: the days of a month, or a company as shipper and as consignee.
  const rows = new Map<string, Sums & Pick<ReportRow, 'name' | 'list_query'>>();
  for await (const groups of inBatches(await readGroups(reader, query), BATCH)) {
    for (const group of groups) {
      const { name, listQuery } = GROUPINGS[by].describe(group, query);
      const identity = fold(JSON.stringify(listQuery));
      const earlier = rows.get(identity);
      if (earlier) for (const key of SUM_KEYS) earlier[key] += group[key];
      else {
        const filters = [...(listQuery.filters ?? []), NOT_CANCELLED];
        const list_query = { start_date, end_date, ...listQuery, filters };
        rows.set(identity, { ...group, name: name ?? say(phrase('notSet'), language), list_query });
      }
    }
  }

  return [...rows.values()]
    .sort((a, b) => (by === 'month' ? 0 : b.shipments - a.shipments) || a.name.localeCompare(b.name))
    .map(({ name, shipments, teu, weight_kg, volume_cbm, arrived, on_time, list_query }) => ({
      name,
      shipments,
      teu: teu / 1000,
      weight_kg: Big(weight_kg).div(1000).toFixed(2),
      volume_cbm: Big(volume_cbm).div(1000).toFixed(3),
      arrived,
      on_time,
      list_query,
    }));
}

async function readGroups(reader: Reader, { start_date, end_date, by }: ReportQuery) {
  const { keys, names } = GROUPINGS[by];
  const none = sql`null`;
  // The -1 keeps the list from being empty, and the 0 below stands for a shipment without a status.
  const cancelled = [-1, ...(await cancelledStatusIds(reader))].map((id) => sql.lit(id));
  const conditions = [
    sql`coalesce(r.current_status_id, 0) not in (${sql.join(cancelled)})`,
    ...(start_date ? [sql`r.etd >= ${start_date}`] : []),
    ...(end_date ? [sql`r.etd <= ${end_date}`] : []),
  ];
  const { rows } = await sql<GroupKey & Sums>`
    select g.*, ${names[0] ?? none} as first_name, ${names[1] ?? none} as second_name
    from (
      select ${keys[0]} as "first", ${keys[1] ?? none} as "second",
        ${sql.join(SUM_KEYS.map((key) => sql`${SUMS[key]} as ${sql.id(key)}`))}
      from "transaction" r
      where ${sql.join(conditions, sql` and `)}
      group by ${sql.join(keys)}
    ) g
    order by first_name nulls last`.execute(reader.slowDb);
  return rows;
}
