import { monthName } from '../../../contract/calendar-day';
import {
  dashboardCalls,
  type CardKey,
  type DashboardCard,
  type MonthTotal,
  type StatusTotal,
} from '../../../contract/calls/dashboard';
import { toZonedIso } from '../../../contract/instant';
import type { Language } from '../../../contract/label';
import { phrase } from '../../../i18n/server/phrase';
import { say } from '../../../i18n/server/say';
import shipmentStatus from '../../../resources/shipping/shipment-status';
import { implement, type Route } from '../../http/route';
import { listIds } from '../../records/list';
import { readRows } from '../../records/read';
import { runCompiledOnce } from '../../records/compiled-query';
import type { Reader } from '../../records/core/reader';
import { attentionTotals } from './attention';
import { shipmentTables } from './tables';

type Tally = Awaited<ReturnType<typeof readTallies>>[number];

/**
 * Returns the dashboard's routes. All figures but the attention totals are sums of the counts that `tally.ts` keeps.
 */
export function dashboardRoutes(reader: Reader): Route[] {
  return implement(dashboardCalls, {
    'GET dashboard': async ({ query, language }) =>
      dashboardCards(await readTallies(reader, query.year), language),
    'GET dashboard/chart': async ({ query, language }) =>
      totalsByMonth(await readTallies(reader, query.year), language),
    'GET dashboard/list_by_status': async ({ query, language }) =>
      totalsByStatus(reader, await readTallies(reader, query.year), language),
    'GET dashboard/attention': () => attentionTotals(reader),
  });
}

function readTallies(reader: Reader, givenYear?: number) {
  const year = givenYear ?? toZonedIso(new Date(), reader.timeZone).slice(0, 4);
  return runCompiledOnce(
    reader,
    'tallies of a year',
    { first: `${year}-01`, last: `${year}-12` },
    ({ first, last }) =>
      shipmentTables(reader.db)
        .selectFrom('shipment_tally as t')
        .leftJoin('shippment_status as s', 's.id', 't.status_id')
        .select(['t.month', 's.id as status_id', 's.stage', 't.is_publish', 't.total'])
        .where((eb) => eb.between('t.month', first, last))
        .where('t.total', '>', 0),
  );
}

function sumOfTallies(tallies: readonly Tally[], isCounted: (tally: Tally) => boolean): number {
  return tallies.filter(isCounted).reduce((all, { total }) => all + total, 0);
}

function dashboardCards(tallies: readonly Tally[], language: Language): DashboardCard[] {
  const card = (key: CardKey, isCounted: (tally: Tally) => boolean) => ({
    key,
    title: say(phrase(key), language),
    total: sumOfTallies(tallies, isCounted),
  });
  return [
    card('totalShipments', () => true),
    card('inProgress', ({ stage }) => stage !== 'closed'),
    card('closed', ({ stage }) => stage === 'closed'),
    card('unpublished', ({ is_publish }) => is_publish === 0),
  ];
}

/** Sums the tallies once, and returns a lookup of the total for each key. */
function totalsBy<Key>(tallies: readonly Tally[], keyOf: (tally: Tally) => Key): (key: Key) => number {
  const totals = new Map<Key, number>();
  for (const tally of tallies) {
    const key = keyOf(tally);
    totals.set(key, (totals.get(key) ?? 0) + tally.total);
  }
  return (key) => totals.get(key) ?? 0;
}

function totalsByMonth(tallies: readonly Tally[], language: Language): MonthTotal[] {
  const totalOf = totalsBy(tallies, ({ month }) => Number(month.slice(5)));
  return Array.from({ length: 12 }, (_, index) => ({
    month: monthName(index + 1, language),
    total: totalOf(index + 1),
  }));
}

/** Returns a total for every active status in order, and for an inactive status while shipments still have it. */
async function totalsByStatus(
  reader: Reader,
  tallies: readonly Tally[],
  language: Language,
): Promise<StatusTotal[]> {
  const totalOf = totalsBy(tallies, ({ status_id }) => status_id);
  const sort = [{ column: 'order' }];
  const ids = await listIds(reader, shipmentStatus, { sort, limit: Number.MAX_SAFE_INTEGER });
  const statuses = (await readRows(reader, shipmentStatus, ids)).filter(
    ({ id, status }) => status === 1 || totalOf(id) > 0,
  );
  return [
    ...statuses.map(({ id, name, color }) => ({ status_id: id, status: name, color, total: totalOf(id) })),
    { status_id: null, status: say(phrase('noStatus'), language), color: '#94a3b8', total: totalOf(null) },
  ];
}
