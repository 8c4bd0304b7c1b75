import transactionStatus from '../../../resources/transactions/transaction-status';
import { useProfile } from '../../providers/use-profile';
import { ChildTable } from '../../resource/list/ChildTable';
import { DownloadEvidenceButton } from './EvidenceDownloads';
import type { Shipment } from './rows';
import { thisMinute } from './this-minute';
import { useStatusQuestions } from './use-status-questions';

export function StatusTable({ shipment, readOnly }: { shipment: Shipment; readOnly?: boolean }) {
  const { time_zone } = useProfile();
  const questions = useStatusQuestions(shipment);
  return (
    <ChildTable
      resource={transactionStatus}
      parentId={shipment.id}
      sort={{ field: 'date', order: 'DESC' }}
      readOnly={readOnly}
      initial={() => ({ date: thisMinute(time_zone) })}
      questions={questions}
      preferred={{ consignee_address_id: shipment.consignee_id }}
      actions={<DownloadEvidenceButton transactionId={shipment.id} />}
    />
  );
}
