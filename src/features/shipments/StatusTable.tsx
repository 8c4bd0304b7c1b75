import transactionStatus from '../../../resources/transactions/transaction-status';
import { useCall, useI18n, useProfile } from '../../providers';
import { ChildTable } from '../../resource/list/ChildTable';
import { DownloadEvidenceButton } from './EvidenceDownloads';
import type { Shipment } from './rows';
import { newStatus } from './status-values';
import { useStatusQuestions } from './use-status-questions';

export function StatusTable({ shipment, readOnly }: { shipment: Shipment; readOnly?: boolean }) {
  const { timeZone } = useI18n();
  const questions = useStatusQuestions(shipment);
  const enabled = useProfile().hasExtension('next_statuses') && !readOnly;
  const { data: next } = useCall('GET transaction/next_statuses/:id', { id: shipment.id }, { enabled });
  return (
    <ChildTable
      resource={transactionStatus}
      parentId={shipment.id}
      sort={{ field: 'date', order: 'DESC' }}
      readOnly={readOnly}
      initial={() => newStatus(timeZone, next?.address)}
      questions={questions}
      preferred={{ consignee_address_id: shipment.consignee_id }}
      actions={<DownloadEvidenceButton transactionId={shipment.id} />}
    />
  );
}
