import transactionStatus from '../../../resources/transactions/transaction-status';
import { useI18n } from '../../providers';
import { ChildTable } from '../../resource/list/ChildTable';
import { DownloadEvidenceButton } from './EvidenceDownloads';
import type { Shipment } from './rows';
import { thisMinute } from './this-minute';
import { useStatusQuestions } from './use-status-questions';

export function StatusTable({ shipment, readOnly }: { shipment: Shipment; readOnly?: boolean }) {
  const { timeZone } = useI18n();
  const questions = useStatusQuestions(shipment);
  return (
    <ChildTable
      resource={transactionStatus}
      parentId={shipment.id}
      sort={{ field: 'date', order: 'DESC' }}
      readOnly={readOnly}
      initial={() => ({ date: thisMinute(timeZone) })}
      questions={questions}
      preferred={{ consignee_address_id: shipment.consignee_id }}
      actions={<DownloadEvidenceButton transactionId={shipment.id} />}
    />
  );
}
