import Switch from '@mui/material/Switch';
import { useState } from 'react';
import { displayId } from '../../../contract/display-id';
import type { Row } from '../../../resources/define/row';
import transaction from '../../../resources/transactions/transaction';
import { useApi, useReload } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useToast } from '../../providers/use-toast';
import { useI18n } from '../../providers/use-i18n';

/** It flips at once, and flips back if the server does not follow. */
export function PublishSwitch({ row, onPublished }: { row: Row; onPublished?(row: Row): void }) {
  const api = useApi();
  const reload = useReload();
  const toast = useToast();
  const { t } = useI18n();
  const { can } = useProfile();
  const [wanted, setWanted] = useState<boolean>();

  async function publish(isOn: boolean) {
    if (wanted !== undefined) return;
    setWanted(isOn);
    try {
      const { data } = await api.call('POST transaction/publish/:id', {
        id: row.id,
        body: { publish: isOn ? 1 : 0 },
      });
      if (data) onPublished?.(data);
      toast.success('published');
      await reload();
    } catch (error) {
      toast.failure(error);
    } finally {
      setWanted(undefined);
    }
  }

  return (
    <Switch
      size="small"
      checked={wanted ?? Number(row.is_publish) === 1}
      disabled={!can('update', transaction)}
      onChange={(_event, isOn) => void publish(isOn)}
      slotProps={{
        input: {
          role: 'switch',
          'aria-label': t('publishOf', { name: displayId(transaction.idPrefix, row.id) }),
        },
      }}
    />
  );
}
