import { addDays } from '../../../contract/calendar-day';
import type { CardKey, DashboardCard, StatusTotal } from '../../../contract/calls/dashboard';
import type { Condition } from '../../../contract/filters';
import transaction from '../../../resources/transactions/transaction';
import type { ListFilter } from '../../providers/list-query';
import { listPathOf } from '../../resource/paths';

/** The transaction list that holds exactly what a figure counts. Undefined where the API does not say what that is. */

const closed = (condition: Condition): ListFilter => ({
  filters: [{ field: 'current_status_stage', condition, value: 'closed' }],
});

const CARD_FILTERS: Record<CardKey, ListFilter> = {
  totalShipments: {},
  inProgress: closed('not_equal'),
  closed: closed('equal'),
  unpublished: { publish: '0' },
};

function listOf(year: number, filter: ListFilter): string {
  return listWith({ start_date: `${year}-01-01`, end_date: `${year}-12-31`, ...filter });
}

export function listWith(filter: ListFilter): string {
  return listPathOf(transaction, filter);
}

export function cardLink(year: number, { key }: DashboardCard): string | undefined {
  return key && listOf(year, CARD_FILTERS[key]);
}

export function statusLink(year: number, { status_id, status }: StatusTotal): string | undefined {
  if (status_id === null)
    return listOf(year, { filters: [{ field: 'current_status_name', condition: 'is_null' }] });
  return status_id === undefined ? undefined : listOf(year, { status: status_id, status_name: status });
}

/** The month is counted from 0. */
export function monthLink(year: number, month: number): string {
  const firstOf = (index: number) => new Date(Date.UTC(year, index)).toISOString().slice(0, 10);
  return listOf(year, { start_date: firstOf(month), end_date: addDays(firstOf(month + 1), -1) });
}
