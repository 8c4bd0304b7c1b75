import { Typography } from '@mui/material';
import { useSearchParams } from 'react-router-dom';
import { toZonedIso } from '../../../contract/instant';
import { DASHBOARD_TEXTS } from '../../../i18n/dashboard';
import { useI18n, useTexts } from '../../providers';
import { Grid, Inline, Select } from '../../ui';
import { Cards } from './Cards';
import { MonthPanel } from './MonthPanel';
import { StatusTotals } from './StatusTotals';

const YEARS_OFFERED = 5;

function recentYears(timeZone: string): number[] {
  const thisYear = Number(toZonedIso(new Date(), timeZone).slice(0, 4));
  return Array.from({ length: YEARS_OFFERED }, (_, back) => thisYear - back);
}

/** The totals of the year that is chosen, which the address keeps. */
export function YearFigures({ isLinked }: { isLinked: boolean }) {
  const t = useTexts(DASHBOARD_TEXTS);
  const [query, setQuery] = useSearchParams();
  const years = recentYears(useI18n().timeZone);
  const year = years.find((each) => String(each) === query.get('year')) ?? Math.max(...years);
  const figures = { year, isLinked };

  return (
    <>
      <Inline sx={{ justifyContent: 'space-between', mt: 1.5 }}>
        <Typography variant="h2">{t('figures')}</Typography>
        <Select
          label={t('year')}
          choices={years.map((each) => [String(each), String(each)])}
          value={String(year)}
          onChange={(chosen) => setQuery({ year: chosen }, { preventScrollReset: true })}
          sx={{ width: 112, bgcolor: 'background.paper' }}
        />
      </Inline>
      <Cards {...figures} />
      <Grid columns={{ xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(0, 2fr)' }}>
        <StatusTotals {...figures} />
        <MonthPanel {...figures} />
      </Grid>
    </>
  );
}
