import { useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import { addDays } from '../../../contract/calendar-day';
import type { ReportRow } from '../../../contract/calls/report';
import { REPORT_FIGURES, type ReportFigure, type ReportGroup } from '../../../contract/report';
import { REPORT_TEXTS } from '../../../i18n/report';
import { useI18n } from '../../providers';
import { Muted } from '../../ui';
import { useIsPhone } from '../../ui/screen-sizes';
import { figureOf, figureText, groupName } from './figures';

const MOST_BARS = 15;
const BAR_HEIGHT = 30;

interface Bar {
  name: string;
  value: number | null;
}

/** Months stand upright along the calendar. Other groups have long names, so their bars lie, the largest on top. */
export function ReportChart({
  rows,
  by,
  figure,
}: {
  rows: readonly ReportRow[];
  by: ReportGroup;
  figure: ReportFigure;
}) {
  const { label, language, formatNumber } = useI18n();
  const { palette } = useTheme();
  const isPhone = useIsPhone();
  const isUpright = by === 'month';
  const all = rows.map((row): Bar => ({ name: row.name, value: figureOf(row, figure) }));
  const bars = isUpright
    ? everyMonth(all)
    : all.toSorted((a, b) => (b.value ?? -1) - (a.value ?? -1)).slice(0, MOST_BARS);

  // Two people or ports may have one name, so the axis goes by position.
  const names = {
    scaleType: 'band',
    data: bars.map((_bar, at) => at),
    valueFormatter: (at: number) => groupName(bars[at]?.name ?? '', by, language),
    disableTicks: true,
    categoryGapRatio: 0.35,
  } as const;
  const values = {
    min: 0,
    max: figure === 'on_time_share' ? 100 : bars.some(({ value }) => value) ? undefined : 4,
    tickMinStep: 1,
    disableLine: true,
    disableTicks: true,
    valueFormatter: formatNumber,
  };
  const series = {
    data: bars.map(({ value }) => value),
    label: label(REPORT_FIGURES[figure]),
    color: palette.primary.main,
    valueFormatter: (value: number | null) => figureText(value, figure, language),
  };

  return (
    <>
      <BarChart
        layout={isUpright ? 'vertical' : 'horizontal'}
        height={isUpright ? 280 : 48 + BAR_HEIGHT * bars.length}
        series={[series]}
        xAxis={[isUpright ? names : values]}
        yAxis={[isUpright ? { ...values, width: 'auto' } : { ...names, width: isPhone ? 130 : 'auto' }]}
        grid={{ horizontal: isUpright, vertical: !isUpright }}
        borderRadius={4}
        margin={{ left: 0, right: isUpright ? 8 : 32, top: 8, bottom: 0 }}
        hideLegend
      />
      {bars.length < all.length && <Muted>{label(REPORT_TEXTS.largestOnly)}</Muted>}
    </>
  );
}

/** Fills in the months without shipments, which the report has no row for. */
function everyMonth(bars: readonly Bar[]): Bar[] {
  const values = new Map(bars.map(({ name, value }) => [name, value]));
  const last = bars.at(-1)?.name ?? '';
  const months: Bar[] = [];
  for (let name = bars[0]?.name; name && name <= last; name = addDays(`${name}-01`, 31).slice(0, 7))
    months.push({ name, value: values.get(name) ?? null });
  return months;
}
