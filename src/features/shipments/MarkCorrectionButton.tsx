import Button from '@mui/material/Button';
import { formatDay } from '../../../contract/calendar-day';
import transaction from '../../../resources/transactions/transaction';
import { useConfirm } from '../../ui/use-confirm';
import { useApi, useReload } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useToast } from '../../providers/use-toast';
import { useI18n } from '../../providers/use-i18n';

/** For the latest change of a shipment's ETA, when it only mended a typing error. */
export function MarkCorrectionButton({ id, from, to }: { id: number; from: string; to: string }) {
  const { t, language } = useI18n();
  const { can } = useProfile();
  const api = useApi();
  const toast = useToast();
  const confirm = useConfirm();
  const reload = useReload();
  if (!can('update', transaction)) return null;

  async function mark() {
    const days = { from: formatDay(from, language), to: formatDay(to, language) };
    const question = {
      title: t('confirmCorrection', days),
      detail: t('correctionHint', days),
      yes: t('yesSave'),
    };
    if (!(await confirm(question))) return;
    await api
      .call('POST transaction/mark_eta_correction/:id', { id, body: { from, to } })
      .then(() => toast.success('saved'), toast.failure);
    await reload();
  }

  return (
    <Button size="small" sx={{ ml: -0.5 }} onClick={() => void mark()}>
      {t('markCorrection')}
    </Button>
  );
}
