import { Box } from '@mui/material';
import { RecordContextProvider } from 'react-admin';
import { useParams } from 'react-router-dom';
import type { Values } from '../../../resources/define';
import { emptyValue, isSame, type Field } from '../../../resources/define/fields';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useRecord } from '../../providers';
import { FieldList } from '../../resource/detail/FieldList';
import { MissingRecord } from '../../resource/detail/MissingRecord';
import { PageForm } from '../../resource/form/PageForm';
import { Panel } from '../../ui';
import { LIST_PATH } from './paths';
import { ShipmentFrame } from './ShipmentFrame';
import { usePartyQuestions } from './use-party-questions';

/** The form's own fields, and the optional ones that this shipment has filled in. Documents have a card of their own. */
function shownFields(shipment: Values = {}): string[] {
  const isShown = ([name, field]: [string, Field]) =>
    field.section
      ? name in shipment && !isSame(field, shipment[name], emptyValue(field))
      : !field.derived && field.form !== false;
  return Object.entries<Field>(transaction.fields)
    .filter((entry) => isShown(entry) && entry[0] !== 'documents')
    .map(([name]) => name);
}

/** One shipment: its form, or for someone who may only view, its facts; and its statuses. */
export function TransactionPage({ readOnly }: { readOnly?: boolean }) {
  const { t, label } = useI18n();
  const id = useParams().id;
  const { data: shipment, error, refetch } = useRecord(transaction, id);
  const questions = usePartyQuestions(shipment);
  if (error && !shipment) return <MissingRecord resource={transaction} error={error} onRetry={refetch} />;

  return (
    <RecordContextProvider key={id} value={shipment}>
      <ShipmentFrame id={Number(id)} shipment={shipment} readOnly={readOnly}>
        <Panel title={readOnly ? t('detailOf', { name: label(transaction.label) }) : t('transactionUpdate')}>
          {shipment && !readOnly ? (
            <PageForm
              resource={transaction}
              record={shipment}
              questions={questions}
              cancelTo={`${LIST_PATH}/`}
            />
          ) : (
            <Box sx={{ minHeight: readOnly ? undefined : 480 }}>
              <FieldList resource={transaction} names={shownFields(shipment)} row={shipment} />
            </Box>
          )}
        </Panel>
      </ShipmentFrame>
    </RecordContextProvider>
  );
}
