import { mdiAccountOutline } from '@mdi/js';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile } from '../../providers';
import { useListFilter } from '../../resource/list/use-list-filter';
import { IconLabelButton } from '../../ui';

/** Switches the list between all shipments and those that the user is in charge of. */
export function MineButton() {
  const { label } = useI18n();
  const { panel, setPanel } = useListFilter();
  const isOn = String(panel.mine) === '1';
  if (!useProfile().hasExtension('jobs')) return null;
  return (
    <IconLabelButton
      variant={isOn ? 'contained' : 'outlined'}
      icon={mdiAccountOutline}
      label={label(transaction.panel?.mine?.input?.label ?? '')}
      aria-pressed={isOn}
      onClick={() => setPanel({ ...panel, mine: isOn ? undefined : '1' })}
    />
  );
}
