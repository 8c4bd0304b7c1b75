import { useSearchParams } from 'react-router-dom';
import { toZonedIso } from '../../../contract/instant';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile } from '../../providers';
import { Grid, Page, Select } from '../../ui';
import { AttentionPanel } from './AttentionPanel';
import { BackupWarning } from './BackupWarning';
import { Cards } from './Cards';
import { MailWarning } from './MailWarning';
import { MonthPanel } from './MonthPanel';
import { StatusTotals } from './StatusTotals';

const YEARS_OFFERED = 5;

function recentYears(timeZone: string): number[] {
  const thisYear = Number(toZonedIso(new Date(), timeZone).slice(0, 4));
  return Array.from({ length: YEARS_OFFERED }, (_, back) => thisYear - back);
}

export function DashboardPage() {
  const { t, timeZone } = useI18n();
  const { hasExtension, can } = useProfile();
  const [query, setQuery] = useSearchParams();
  const years = recentYears(timeZone);
  const year = years.find((each) => String(each) === query.get('year')) ?? Math.max(...years);
  const figures = { year, isLinked: can('view', transaction) };

  return (
    <Page
      title={t('dashboard')}
      actions={
        <Select
          label={t('year')}
          choices={years.map((each) => [String(each), String(each)])}
          value={String(year)}
          onChange={(chosen) => setQuery({ year: chosen })}
          sx={{ width: 112, bgcolor: 'background.paper' }}
        />
      }
    >
      <BackupWarning />
      <MailWarning />
      <Cards {...figures} />
      {hasExtension('attention') && <AttentionPanel isLinked={figures.isLinked} />}
      <Grid columns={{ xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(0, 2fr)' }}>
        <StatusTotals {...figures} />
        <MonthPanel {...figures} />
      </Grid>
    </Page>
  );
}
