import { Box, Skeleton } from '@mui/material';
import { lazy, Suspense } from 'react';
import { useNavigate } from 'react-router-dom';
import { useI18n } from '../../providers';
import { Muted, Notice, Panel } from '../../ui';
import { monthLink } from './list-links';
import { useFigures } from './use-figures';

const MonthChart = lazy(() => import('./MonthChart'));

export function MonthPanel({ year, isLinked }: { year: number; isLinked: boolean }) {
  const i18n = useI18n();
  const navigate = useNavigate();
  const { data: months, error, refetch } = useFigures('GET dashboard/chart', year);
  const placeholder = <Skeleton variant="rounded" height="100%" />;
  // Only a whole year says which month a bar is.
  const open =
    isLinked && months?.length === 12 ? (month: number) => void navigate(monthLink(year, month)) : undefined;

  return (
    <Panel title={i18n.t('totalByMonth')}>
      <Muted sx={{ mt: -2, mb: 2 }}>{i18n.t('byDeparture')}</Muted>
      <Box sx={{ height: { xs: 300, lg: 480 } }}>
        {error ? (
          <Notice title={i18n.errorMessage(error)} onRetry={refetch} />
        ) : (
          <Suspense fallback={placeholder}>
            {months ? <MonthChart months={months} onOpen={open} /> : placeholder}
          </Suspense>
        )}
      </Box>
    </Panel>
  );
}
