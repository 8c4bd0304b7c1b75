import { mdiHistory } from '@mdi/js';
import { Skeleton } from '@mui/material';
import { useState } from 'react';
import { displayId } from '../../../contract/display-id';
import type { Resource } from '../../../resources/define';
import historyScreen from '../../../resources/screens/history';
import { useI18n, useProfile } from '../../providers';
import { IconLabelButton, Modal, ModalContent, useModule } from '../../ui';

const loadList = () => import('./HistoryList');

/** Opens the history of one record. */
export function HistoryButton({ resource, id }: { resource: Resource; id: number }) {
  const { t, label } = useI18n();
  const { hasExtension, permissions } = useProfile();
  const [isOpen, setOpen] = useState(false);
  const list = useModule(isOpen ? loadList : undefined);
  if (!hasExtension('history') || !permissions.includes(historyScreen.permission)) return null;

  return (
    <>
      <IconLabelButton
        color="inherit"
        icon={mdiHistory}
        label={label(historyScreen.label)}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Modal
          title={t('historyOf', { name: displayId(resource.idPrefix, id) })}
          maxWidth="md"
          fillsPhone
          onClose={() => setOpen(false)}
        >
          <ModalContent sx={{ p: 0, borderBottom: 0 }}>
            {list ? (
              <list.HistoryList of={{ resource, id }} />
            ) : (
              <Skeleton variant="rounded" height={160} sx={{ m: 2 }} />
            )}
          </ModalContent>
        </Modal>
      )}
    </>
  );
}
