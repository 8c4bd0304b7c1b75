import { Button } from '@mui/material';
import { useState } from 'react';
import type { NextStatuses } from '../../../contract/calls/shipments';
import { displayId } from '../../../contract/display-id';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useSiblings } from '../../fields/inputs/use-field-props';
import { useI18n } from '../../providers';
import { RecordDialog } from '../../resource/form/RecordDialog';
import { Inline, Muted } from '../../ui';
import type { Shipment } from './rows';
import { choiceValues, newStatus } from './status-values';
import { useStatusQuestions } from './use-status-questions';

interface AddStatusDialogProps {
  shipment: Shipment;
  next: NextStatuses;
  onClose(): void;
}

/** The status form of one shipment, which starts with the most likely status. */
export function AddStatusDialog({ shipment, next, onClose }: AddStatusDialogProps) {
  const { t, timeZone } = useI18n();
  const questions = useStatusQuestions(shipment);
  const [options] = useState(() => ({
    initial: {
      ...newStatus(timeZone, next.address),
      ...choiceValues('shippment_status_id', next.statuses[0] ?? null),
    },
    preset: { transaction_id: shipment.id },
    preferred: { consignee_address_id: shipment.consignee_id },
  }));

  const intro = (
    <>
      <Muted sx={{ mt: -1, mb: 2, overflowWrap: 'anywhere' }}>
        {[shipment.bl, shipment.consignee_name].filter(Boolean).join(' · ')}
      </Muted>
      <LikelyStatuses statuses={next.statuses} />
    </>
  );
  return (
    <RecordDialog
      {...options}
      {...{ intro, questions, onClose }}
      resource={transactionStatus}
      title={t('addStatusTo', { name: displayId(transaction.idPrefix, shipment.id) })}
    />
  );
}

function LikelyStatuses({ statuses }: Pick<NextStatuses, 'statuses'>) {
  const { t } = useI18n();
  const [values, setValues] = useSiblings();
  if (statuses.length === 0) return null;
  return (
    <Inline role="group" aria-label={t('likelyNext')} sx={{ mt: -0.5, mb: 3 }}>
      {statuses.map((status) => {
        const isChosen = values.shippment_status_id === status.id;
        return (
          <Button
            key={status.id}
            variant={isChosen ? 'contained' : 'outlined'}
            aria-pressed={isChosen}
            onClick={() => setValues(choiceValues('shippment_status_id', status))}
            sx={{ px: 1.5, borderRadius: 5, whiteSpace: 'normal' }}
          >
            {status.name}
          </Button>
        );
      })}
    </Inline>
  );
}
