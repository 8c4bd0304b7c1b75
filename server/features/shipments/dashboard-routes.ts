import { sql } from 'kysely';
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
import type { Reader } from '../../records/core/reader';
import { attentionTotals } from './attention';

/** How many shipments share a month of ETD, a current status and being published. */
interface Tally {
  month: string;
  status_id: number | null;
  stage: string | null;
  is_publish: number;
  total: number;
}

export function dashboardRoutes(reader: Reader): Route[] {
  return implement(dashboardCalls, {
    'GET dashboard': async ({ query, language }) =>
      dashboardCards(await talliesOf(reader, query.year), language),
    'GET dashboard/chart': async ({ query, language }) =>
      totalsByMonth(await talliesOf(reader, query.year), language),
    'GET dashboard/list_by_status': async ({ query, language }) =>
      totalsByStatus(reader, await talliesOf(reader, query.year), language),
    'GET dashboard/attention': () => attentionTotals(reader),
  });
}

async function talliesOf({ db, timeZone }: Reader, givenYear?: number): Promise<Tally[]> {
  const year = givenYear ?? toZonedIso(new Date(), timeZone).slice(0, 4);
  const { rows } = await sql<Tally>`
    select substr(t.month, 6) as month, s.id as status_id, s.stage, t.is_publish, t.total
    from shipment_tally t left join shippment_status s on s.id = t.status_id
    where t.month between ${`${year}-01`} and ${`${year}-12`} and t.total > 0`.execute(db);
  return rows;
}

function sum(tallies: readonly Tally[], counts: (tally: Tally) => boolean): number {
  return tallies.filter(counts).reduce((all, { total }) => all + total, 0);
}

function dashboardCards(tallies: readonly Tally[], language: Language): DashboardCard[] {
  const card = (key: CardKey, counts: (tally: Tally) => boolean) => ({
    key,
    title: say(phrase(key), language),
    total: sum(tallies, counts),
  });
  return [
    card('totalShipments', () => true),
    card('inProgress', ({ stage }) => stage !== 'closed'),
    card('closed', ({ stage }) => stage === 'closed'),
    card('unpublished', ({ is_publish }) => is_publish === 0),
  ];
}

function totalsByMonth(tallies: readonly Tally[], language: Language): MonthTotal[] {
  return Array.from({ length: 12 }, (_, at) => ({
    month: monthName(at + 1, language),
    total: sum(tallies, ({ month }) => Number(month) === at + 1),
  }));
}

/** Every active status in its order, and an inactive one while shipments still have it. */
async function totalsByStatus(
  reader: Reader,
  tallies: readonly Tally[],
  language: Language,
): Promise<StatusTotal[]> {
  const totalOf = (id: number | null) => sum(tallies, ({ status_id }) => status_id === id);
  const ids = await listIds(reader, shipmentStatus, {
    sort: [{ column: 'order' }],
    limit: Number.MAX_SAFE_INTEGER,
  });
  const statuses = (await readRows(reader, shipmentStatus, ids)).filter(
    ({ id, status }) => status === 1 || totalOf(id) > 0,
  );
  return [
    ...statuses.map(({ id, name, color }) => ({ status_id: id, status: name, color, total: totalOf(id) })),
    { status_id: null, status: say(phrase('noStatus'), language), color: '#94a3b8', total: totalOf(null) },
  ];
}
