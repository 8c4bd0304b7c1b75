import { mdiClose } from '@mdi/js';
import { useI18n } from '../providers/use-i18n';
import { IconAction } from './IconAction';

/** The cross in a dialog's corner. It goes last in the dialog, so that Tab reaches the content first. */
export function DialogCloser(props: { onClick(): void; disabled?: boolean }) {
  const { t } = useI18n();
  return (
    <IconAction
      label={t('close')}
      icon={mdiClose}
      sx={{ position: 'absolute', top: 14, right: 16 }}
      {...props}
    />
  );
}
