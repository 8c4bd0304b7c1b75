import { mdiDownload } from '@mdi/js';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { useState } from 'react';

import type { Row } from '../../../resources/define/row';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useDownload } from '../../ui/use-download';
import { Icon } from '../../ui/Icon';
import { useConfirm } from '../../ui/use-confirm';
import type { ZipCall } from '../../providers/file-calls';
import { useApi } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';
import { ChildTable } from '../../resource/list/ChildTable';
import { thisMinute } from './this-minute';
import { useStatusQuestions } from './use-status-questions';

const CELLS = { evidences: EvidenceCell };

export function StatusTable({ shipment, readOnly }: { shipment: Row; readOnly?: boolean }) {
  const { t } = useI18n();
  const { time_zone } = useProfile();
  const questions = useStatusQuestions(shipment);
  const all = useZipDownload('GET transaction/download_all_evidence/:id', shipment.id);

  return (
    <ChildTable
      resource={transactionStatus}
      parentId={shipment.id}
      sort={{ field: 'date', order: 'DESC' }}
      cells={CELLS}
      readOnly={readOnly}
      initial={() => ({ date: thisMinute(time_zone) })}
      questions={questions}
      preferred={{ consignee_address_id: Number(shipment.consignee_id) }}
      actions={
        <Button
          variant="outlined"
          startIcon={<Icon path={mdiDownload} />}
          onClick={all.start}
          loading={all.isRunning}
        >
          {t('downloadEvidence')}
        </Button>
      }
    />
  );
}

function EvidenceCell({ row }: { row: Row }) {
  const { t } = useI18n();
  const zip = useZipDownload('GET transaction_status/download_evidences/:id', row.id);
  const count = Array.isArray(row.evidences) ? row.evidences.length : Number(row.total_evidence ?? 0);
  return count > 0 ? (
    <Link
      component="button"
      variant="body2"
      onClick={zip.start}
      disabled={zip.isRunning}
      sx={{ fontWeight: 600, minHeight: 24 }}
    >
      {t('download')}
    </Link>
  ) : (
    <Typography variant="body2" color="textSecondary">
      {t('noEvidence')}
    </Typography>
  );
}

function useZipDownload(call: ZipCall, id: number) {
  const api = useApi();
  const confirm = useConfirm();
  const download = useDownload();
  const { t } = useI18n();
  const [isRunning, setRunning] = useState(false);

  async function run() {
    if (!(await confirm({ title: t('confirmDownload'), yes: t('yesDownload') }))) return;
    setRunning(true);
    await download(api.getZip(call, { id }).then(({ data }) => data));
    setRunning(false);
  }
  return { isRunning, start: () => void run() };
}
