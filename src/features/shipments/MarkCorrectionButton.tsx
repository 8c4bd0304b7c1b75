import { Button } from '@mui/material';
import { formatDay } from '../../../contract/calendar-day';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile } from '../../providers';
import { useAction } from '../../ui';

/** For the latest change of a shipment's ETA, when it only mended a typing error. */
export function MarkCorrectionButton({ id, from, to }: { id: number; from: string; to: string }) {
  const { t, language } = useI18n();
  const days = { from: formatDay(from, language), to: formatDay(to, language) };
  const mark = useAction(
    (api) => api.call('POST transaction/mark_eta_correction/:id', { id, body: { from, to } }),
    {
      question: { title: t('confirmCorrection', days), detail: t('correctionHint', days), yes: t('yesSave') },
    },
  );
  if (!useProfile().can('update', transaction)) return null;

  return (
    <Button size="small" sx={{ ml: -0.5 }} onClick={() => mark.run()}>
      {t('markCorrection')}
    </Button>
  );
}
