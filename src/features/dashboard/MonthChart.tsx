import { useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import type { MonthTotal } from '../../../contract/calls/dashboard';
import { useI18n } from '../../providers';
import { useIsPhone } from '../../ui/screen-sizes';

interface MonthChartProps {
  months: readonly MonthTotal[];
  onOpen?(month: number): void;
}

/** Loaded only when the dashboard shows, because the chart library is a fifth of the admin. */
export function MonthChart({ months, onOpen }: MonthChartProps) {
  const { t, formatNumber } = useI18n();
  const { palette } = useTheme();
  const isPhone = useIsPhone();
  const totals = months.map(({ total }) => Number(total));
  return (
    <BarChart
      series={[{ data: totals, label: t('total'), color: palette.primary.main }]}
      xAxis={[
        {
          data: months.map(({ month }) => String(month)),
          disableTicks: true,
          categoryGapRatio: 0.35,
          tickLabelInterval: () => true,
          tickLabelStyle: { fontSize: isPhone ? 9 : 12 },
        },
      ]}
      yAxis={[
        {
          min: 0,
          max: Math.max(...totals) > 0 ? undefined : 4,
          tickMinStep: 1,
          disableLine: true,
          disableTicks: true,
          width: 'auto',
          valueFormatter: formatNumber,
        },
      ]}
      onItemClick={onOpen && ((_event, { dataIndex }) => onOpen(dataIndex))}
      grid={{ horizontal: true }}
      borderRadius={4}
      margin={{ left: 0, right: 0, top: 8, bottom: 0 }}
      hideLegend
    />
  );
}
