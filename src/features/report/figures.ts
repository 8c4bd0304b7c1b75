import { formatAmount } from '../../../contract/amount';
import { monthName } from '../../../contract/calendar-day';
import type { ReportRow } from '../../../contract/calls/report';
import type { Language } from '../../../contract/label';
import { onTimeShare, type ReportFigure, type ReportGroup } from '../../../contract/report';

/** The report's figures as its table and its chart show them. */

export type Figures = Omit<ReportRow, 'name' | 'list_query'>;

const SCALES: Partial<Record<ReportFigure, number>> = {
  teu: 2,
  weight_kg: 2,
  volume_cbm: 3,
  on_time_share: 1,
};

export function figureOf(row: Figures, figure: ReportFigure): number | null {
  return figure === 'on_time_share' ? onTimeShare(row) : Number(row[figure]);
}

export function figureText(value: number | null, figure: ReportFigure, language: Language): string {
  const format = { scale: SCALES[figure] ?? 0, unit: figure === 'on_time_share' ? '%' : undefined };
  return value === null ? '-' : formatAmount(value.toFixed(format.scale), format, language);
}

/** Amounts are added as whole thousandths, so that the total is exact. */
export function totalOf(rows: readonly Figures[]): Figures {
  const sum = (key: keyof Figures) =>
    rows.reduce((total, row) => total + Math.round(Number(row[key]) * 1000), 0) / 1000;
  return {
    shipments: sum('shipments'),
    teu: sum('teu'),
    weight_kg: String(sum('weight_kg')),
    volume_cbm: String(sum('volume_cbm')),
    arrived: sum('arrived'),
    on_time: sum('on_time'),
  };
}

/** The month `2026-01` is `Jan 2026`. */
export function groupName(name: string, by: ReportGroup, language: Language): string {
  return by === 'month' ? `${monthName(Number(name.slice(5)), language)} ${name.slice(0, 4)}` : name;
}
