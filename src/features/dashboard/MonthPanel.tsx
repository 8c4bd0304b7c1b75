import { Box, Skeleton } from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { useI18n } from '../../providers';
import { Muted, Panel, QueryState, useModule } from '../../ui';
import { monthLink } from './list-links';
import { useFigures } from './use-figures';

const loadChart = () => import('./MonthChart');

export function MonthPanel({ year, isLinked }: { year: number; isLinked: boolean }) {
  const i18n = useI18n();
  const navigate = useNavigate();
  const figures = useFigures('GET dashboard/chart', year);
  const { data: months, error } = figures;
  const chart = useModule(loadChart);
  const placeholder = <Skeleton variant="rounded" height="100%" />;
  // Only a whole year says which month a bar is.
  const open =
    isLinked && months?.length === 12 ? (month: number) => void navigate(monthLink(year, month)) : undefined;

  return (
    <Panel title={i18n.t('totalByMonth')}>
      <Muted sx={{ mt: -2, mb: 2 }}>{i18n.t('byDeparture')}</Muted>
      <Box sx={{ height: { xs: 300, lg: 480 } }}>
        <QueryState query={figures} />
        {!error && (months && chart ? <chart.MonthChart months={months} onOpen={open} /> : placeholder)}
      </Box>
    </Panel>
  );
}
