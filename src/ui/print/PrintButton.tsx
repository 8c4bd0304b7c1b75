import { mdiPrinterOutline } from '@mdi/js';
import { useI18n } from '../../providers';
import { IconLabelButton } from '../Icon';
import { usePrint, type Sheet } from './use-print';

export type { Sheet };

export function PrintButton({ prepare }: { prepare(): Promise<Sheet> }) {
  const { t } = useI18n();
  const { print, isPreparing } = usePrint();
  return (
    <IconLabelButton
      variant="outlined"
      icon={mdiPrinterOutline}
      label={t('print')}
      onClick={() => void print(prepare)}
      loading={isPreparing}
    />
  );
}
