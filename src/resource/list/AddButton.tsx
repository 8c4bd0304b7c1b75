import { mdiPlus } from '@mdi/js';
import type { Resource } from '../../../resources/define';
import { useI18n, useProfile } from '../../providers';
import { IconLabelButton } from '../../ui';

export function AddButton({ resource, onClick }: { resource: Resource; onClick(): void }) {
  const { t } = useI18n();
  if (!useProfile().showsAction('create', resource)) return null;
  return <IconLabelButton variant="contained" icon={mdiPlus} label={t('add')} onClick={onClick} />;
}
