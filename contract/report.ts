import type { Label } from './label';

/** What the owner's report can be grouped by. */
export const REPORT_GROUPS = {
  month: { en: 'Month', id: 'Bulan' },
  customer: { en: 'Customer', id: 'Pelanggan' },
  lane: { en: 'Lane', id: 'Rute' },
  method: { en: 'Method', id: 'Metode' },
  assignee: { en: 'Person in Charge', id: 'Penanggung Jawab' },
} satisfies Record<string, Label>;

export type ReportGroup = keyof typeof REPORT_GROUPS;

export const REPORT_GROUP_KEYS = Object.keys(REPORT_GROUPS) as ReportGroup[];

/** The report's figures, in the order of its columns. */
export const REPORT_FIGURES = {
  shipments: { en: 'Shipments', id: 'Kiriman' },
  teu: 'TEU',
  weight_kg: { en: 'Weight (kg)', id: 'Berat (kg)' },
  volume_cbm: 'Volume (CBM)',
  arrived: { en: 'Arrived', id: 'Tiba' },
  on_time: { en: 'On Time', id: 'Tepat Waktu' },
  on_time_share: { en: 'On Time (%)', id: 'Tepat Waktu (%)' },
} satisfies Record<string, Label>;

export type ReportFigure = keyof typeof REPORT_FIGURES;

export const REPORT_FIGURE_KEYS = Object.keys(REPORT_FIGURES) as ReportFigure[];

/** The percentage of arrived shipments that were on time, to one decimal. Null if none has arrived. */
export function onTimeShare({ arrived, on_time }: { arrived: number; on_time: number }): number | null {
  return arrived > 0 ? Math.round((1000 * on_time) / arrived) / 10 : null;
}
