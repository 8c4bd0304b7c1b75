import { Skeleton } from '@mui/material';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile } from '../../providers';
import { Grid, Page, useModule } from '../../ui';
import { ArrivalsPanel } from './ArrivalsPanel';
import { AttentionPanel } from './AttentionPanel';
import { BackupWarning } from './BackupWarning';
import { MailWarning } from './MailWarning';
import { useShowsRows } from './ShipmentRows';
import { useSetup } from './use-setup';
import { YearFigures } from './YearFigures';

const loadSetup = () => import('./SetupPanel');

/** The day's work, and then the year's figures. Until there is a shipment, a checklist stands in for both. */
export function DashboardPage() {
  const { t } = useI18n();
  const { hasExtension, can } = useProfile();
  const { steps, isLoading, hide } = useSetup();
  const setup = useModule(steps && loadSetup);
  const showsRows = useShowsRows();
  const isNew = steps?.shipments === false;
  const isLinked = can('view', transaction);

  return (
    <Page title={t('dashboard')}>
      <BackupWarning />
      <MailWarning />
      {(isLoading || (isNew && !setup)) && (
        <Skeleton variant="rounded" height={454} sx={{ borderRadius: 1.5 }} />
      )}
      {!isLoading && !isNew && (
        <>
          {hasExtension('attention') && (
            <Grid
              columns={{ xs: 'minmax(0, 1fr)', lg: showsRows ? 'minmax(0, 4fr) minmax(0, 3fr)' : undefined }}
            >
              <AttentionPanel isLinked={isLinked} />
              {showsRows && <ArrivalsPanel />}
            </Grid>
          )}
          <YearFigures isLinked={isLinked} />
        </>
      )}
      {steps && setup && <setup.SetupPanel steps={steps} onHide={hide} />}
    </Page>
  );
}
