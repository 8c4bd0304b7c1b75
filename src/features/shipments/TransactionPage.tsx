import Box from '@mui/material/Box';
import { useParams } from 'react-router-dom';
import type { Row } from '../../../resources/define/row';
import transaction from '../../../resources/transactions/transaction';
import { Panel } from '../../ui/Panel';
import { useRecord } from '../../providers/use-record';
import { useI18n } from '../../providers/use-i18n';
import { FieldList } from '../../resource/detail/FieldList';
import { MissingRecord } from '../../resource/detail/MissingRecord';
import { PageForm } from '../../resource/form/PageForm';
import { useRecordForm } from '../../resource/form/use-record-form';
import { additionsOf } from './additions';
import { LIST_PATH } from './paths';
import { ShipmentFrame } from './ShipmentFrame';
import { usePartyQuestions } from './use-party-questions';
import { useTracking } from './use-tracking';

const SHOWN = Object.entries(transaction.fields).flatMap(([name, field]) =>
  'derived' in field || 'form' in field || 'section' in field ? [] : [name],
);

/** One shipment: its form, or for someone who may only view, its facts; and its statuses. */
export function TransactionPage({ readOnly }: { readOnly?: boolean }) {
  const { t, label } = useI18n();
  const id = useParams().id;
  const { data: shipment, error, refetch } = useRecord(transaction, id);
  if (error && !shipment) return <MissingRecord resource={transaction} error={error} onRetry={refetch} />;
  if (shipment && !readOnly) return <Editable key={id} shipment={shipment} />;

  return (
    <ShipmentFrame id={Number(id)} shipment={shipment} readOnly>
      <Panel title={readOnly ? t('detailOf', { name: label(transaction.label) }) : t('transactionUpdate')}>
        <Box sx={{ minHeight: readOnly ? undefined : 480 }}>
          <FieldList
            resource={transaction}
            names={[...SHOWN, ...additionsOf(shipment).map(([name]) => name)]}
            row={shipment}
          />
        </Box>
      </Panel>
    </ShipmentFrame>
  );
}

function Editable({ shipment }: { shipment: Row }) {
  const { t } = useI18n();
  const tracking = useTracking(shipment.id, true);
  const questions = usePartyQuestions(shipment, tracking.data);
  const form = useRecordForm({ resource: transaction, record: shipment, questions });
  return (
    <ShipmentFrame id={shipment.id} shipment={shipment} onPublished={form.follow}>
      <Panel title={t('transactionUpdate')}>
        <PageForm form={form} cancelTo={`${LIST_PATH}/`} saveLabel={t('savePage')} />
      </Panel>
    </ShipmentFrame>
  );
}
