import { Switch } from '@mui/material';
import { displayId } from '../../../contract/display-id';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile, useRow } from '../../providers';
import { useAction } from '../../ui';

/** It flips at once, and flips back if the server does not follow. */
export function PublishSwitch() {
  const { id, is_publish } = useRow(transaction);
  const { t } = useI18n();
  const { can } = useProfile();
  const publishing = useAction(
    (api, publish: 0 | 1) => api.call('POST transaction/publish/:id', { id, body: { publish } }),
    { success: 'published' },
  );
  const name = displayId(transaction.idPrefix, id);

  return (
    <Switch
      size="small"
      checked={Number(publishing.isPending ? publishing.input : is_publish) === 1}
      disabled={!can('update', transaction)}
      onChange={(_event, isOn) => publishing.run(isOn ? 1 : 0)}
      slotProps={{ input: { role: 'switch', 'aria-label': t('publishOf', { name }) } }}
    />
  );
}
