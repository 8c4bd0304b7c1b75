import { mdiPlus } from '@mdi/js';
import Button from '@mui/material/Button';
import type { Resource } from '../../../resources/define/resource';
import { Icon } from '../../ui/Icon';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';

export function AddButton({ resource, onClick }: { resource: Resource; onClick(): void }) {
  const { t } = useI18n();
  if (!useProfile().showsAction('create', resource)) return null;
  return (
    <Button variant="contained" startIcon={<Icon path={mdiPlus} />} onClick={onClick}>
      {t('add')}
    </Button>
  );
}
