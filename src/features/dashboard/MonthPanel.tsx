import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import { lazy, Suspense } from 'react';
import { useNavigate } from 'react-router-dom';
import { Muted } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { Panel } from '../../ui/Panel';
import { useI18n } from '../../providers/use-i18n';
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
