import { mdiContentDuplicate, mdiOpenInNew } from '@mdi/js';
import { Button, FormControlLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { displayId } from '../../../contract/display-id';
import { trackingPath } from '../../../contract/paths';
import { isPlaceholder } from '../../../contract/tracking-number';
import { numberOf } from '../../../i18n/tracking-facts';
import transaction from '../../../resources/transactions/transaction';
import { FieldValue } from '../../fields/FieldValue';
import { useI18n, useProfile } from '../../providers';
import { HistoryButton } from '../../resource/history/HistoryButton';
import { Grid, Icon, Page } from '../../ui';
import { copyState } from './copy';
import { CustomerPanel } from './CustomerPanel';
import { DocumentsPanel } from './DocumentsPanel';
import { HousesPanel } from './HousesPanel';
import { NotesPanel } from './NotesPanel';
import { CREATE_PATH } from './paths';
import { PrintShipmentButton } from './PrintShipmentButton';
import { PublishSwitch } from './PublishSwitch';
import type { Shipment } from './rows';
import { StatusTable } from './StatusTable';
import { SummaryCard } from './SummaryCard';
import { Timeline } from './Timeline';
import { useTracking } from './use-tracking';

interface ShipmentFrameProps {
  id: number;
  shipment?: Shipment;
  readOnly?: boolean;
  /** The card with the shipment's own fields. */
  children: ReactNode;
}

/** What the update page and the read-only page share. */
export function ShipmentFrame({ id, shipment, readOnly, children }: ShipmentFrameProps) {
  const { t, label } = useI18n();
  const { hasExtension, can } = useProfile();
  const tracking = useTracking(id, shipment !== undefined);
  const number = tracking.data && numberOf(tracking.data);

  const actions = shipment && (
    <>
      {readOnly ? (
        <FieldValue resource={transaction} name="is_publish" row={shipment} />
      ) : (
        <FormControlLabel
          label={label(transaction.fields.is_publish.label)}
          control={<PublishSwitch />}
          sx={{ mx: 0.5, gap: 0.5 }}
        />
      )}
      {Number(shipment.is_publish) === 1 && number && (
        <Button
          href={trackingPath(number, tracking.data?.ref)}
          target="_blank"
          endIcon={<Icon path={mdiOpenInNew} />}
        >
          {t('trackingPage')}
        </Button>
      )}
      <HistoryButton resource={transaction} id={id} />
      {can('create', transaction) && (
        <Button
          variant="outlined"
          component={Link}
          to={CREATE_PATH}
          state={copyState(shipment)}
          startIcon={<Icon path={mdiContentDuplicate} />}
        >
          {t('copy')}
        </Button>
      )}
      {tracking.data && <PrintShipmentButton id={id} />}
    </>
  );

  return (
    <Page
      title={[displayId(transaction.idPrefix, id), shipment?.bl].filter(Boolean).join(' · ')}
      actions={actions}
    >
      {hasExtension('extra_fields') && (
        <SummaryCard
          shipment={shipment}
          tracking={tracking.data ?? (tracking.error ? null : undefined)}
          readOnly={readOnly}
        />
      )}
      <Grid columns={{ xs: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' }}>
        {children}
        <Grid sx={{ alignContent: 'start' }}>
          <Timeline transactionId={id} tracking={tracking} />
          {hasExtension('jobs') && shipment && (
            <>
              {!isPlaceholder(shipment.master_bl ?? '') && (
                <HousesPanel shipment={shipment} readOnly={readOnly} />
              )}
              <DocumentsPanel shipment={shipment} readOnly={readOnly} />
              <NotesPanel transactionId={id} readOnly={readOnly} />
            </>
          )}
          {hasExtension('extra_fields') && shipment && tracking.data && (
            <CustomerPanel shipment={tracking.data} />
          )}
        </Grid>
      </Grid>
      {shipment && <StatusTable shipment={shipment} readOnly={readOnly} />}
    </Page>
  );
}
