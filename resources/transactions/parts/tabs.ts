import type { TextColumn } from '../../define/definition';

export const ROUTE: TextColumn = {
  name: 'route',
  label: { en: 'Route', id: 'Rute' },
  text: ({ origin_port_name: origin, destination_port_name: destination }) =>
    origin || destination ? `${origin ?? '?'} → ${destination ?? '?'}` : '',
};

/** What tells one shipment from the next in the day's work. */
const columns = ['bl', 'current_status_id', 'consignee_id', ROUTE, 'vessel', 'eta'] as const;

export const TABS = {
  open: { label: { en: 'Open', id: 'Berjalan' }, filter: { state: 'open' }, columns, sort: 'eta' },
  // A delivered shipment stays with its person in charge until the empties are back, so a handover includes it.
  mine: {
    label: { en: 'Mine', id: 'Milik Saya' },
    filter: { mine: 1, state: 'unfinished' },
    columns,
    sort: 'eta',
  },
  arriving: {
    label: { en: 'Arriving this week', id: 'Tiba minggu ini' },
    filter: { arriving: 'this_week' },
    columns,
    sort: 'eta',
  },
  attention: {
    label: { en: 'Needs attention', id: 'Perlu perhatian' },
    filter: { attention: 'any' },
    columns,
  },
} as const;
