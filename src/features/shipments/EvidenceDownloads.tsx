import { mdiDownload } from '@mdi/js';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useI18n, useRow } from '../../providers';
import type { ZipCall } from '../../providers/file-calls';
import { IconLabelButton, LinkButton, Muted, useConfirm, useDownload } from '../../ui';
import type { Status } from './rows';

export function DownloadEvidenceButton({ transactionId }: { transactionId: number }) {
  const { t } = useI18n();
  const { start, isPending } = useZipDownload('GET transaction/download_all_evidence/:id', transactionId);
  return (
    <IconLabelButton
      variant="outlined"
      icon={mdiDownload}
      label={t('downloadEvidence')}
      onClick={start}
      loading={isPending}
    />
  );
}

export function EvidenceCell() {
  const { t } = useI18n();
  // Another API may only count a status's files.
  const { id, evidences, total_evidence }: Status & { total_evidence?: number } = useRow(transactionStatus);
  const { start, isPending } = useZipDownload('GET transaction_status/download_evidences/:id', id);
  return Number(evidences?.length ?? total_evidence) > 0 ? (
    <LinkButton onClick={start} disabled={isPending} sx={{ fontWeight: 600 }}>
      {t('download')}
    </LinkButton>
  ) : (
    <Muted>{t('noEvidence')}</Muted>
  );
}

function useZipDownload(call: ZipCall, id: number) {
  const { t } = useI18n();
  const confirm = useConfirm();
  const { mutate, isPending } = useDownload((api) => api.getZip(call, { id }));
  const start = async () =>
    (await confirm({ title: t('confirmDownload'), yes: t('yesDownload') })) && mutate();
  return { start, isPending };
}
