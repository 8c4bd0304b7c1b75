import { mdiPlus } from '@mdi/js';
import { Button } from '@mui/material';
import type { Resource } from '../../../resources/define/resource';
import { useI18n, useProfile } from '../../providers';
import { Icon } from '../../ui';

export function AddButton({ resource, onClick }: { resource: Resource; onClick(): void }) {
  const { t } = useI18n();
  if (!useProfile().showsAction('create', resource)) return null;
  return (
    <Button variant="contained" startIcon={<Icon path={mdiPlus} />} onClick={onClick}>
      {t('add')}
    </Button>
  );
}
