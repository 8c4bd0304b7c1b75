import { mdiCalendarArrowRight, mdiDotsHorizontal, mdiEarth, mdiFlagPlusOutline } from '@mdi/js';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile } from '../../providers';
import { IconLabelButton, MenuButton, useAction, useModule } from '../../ui';
import type { BulkForm } from './bulk-forms';
import type { Shipment } from './rows';
import { useWhatsAppList } from './use-whatsapp-list';

const loadDialog = () => import('./BulkDialog');

/** One change for all the selected shipments. It clears the selection, since they may then have left the list. */
export function BulkActions() {
  const { t } = useI18n();
  const { hasExtension, can } = useProfile();
  const { selectedIds: ids, onUnselectItems } = useListContext<Shipment>();
  const [open, setOpen] = useState<BulkForm>();
  const dialog = useModule(ids.length > 0 ? loadDialog : undefined);
  const publishing = useAction((api, publish: 0 | 1) =>
    api.call('POST transaction/bulk_publish', { body: { ids, publish } }).then(() => onUnselectItems()),
  );
  const openWhatsAppList = useWhatsAppList();
  if (!hasExtension('bulk') || !can('update', transaction)) return null;

  const publishItems = ([1, 0] as const).map((publish) => ({
    label: t(publish ? 'publishAll' : 'unpublishAll'),
    onClick: () => publishing.run(publish),
  }));
  const moreItems = (['handOver', 'containerReturn'] as const).map((form) => ({
    label: t(form),
    onClick: () => setOpen(form),
  }));
  if (openWhatsAppList) moreItems.push({ label: 'WhatsApp', onClick: () => openWhatsAppList(ids) });
  return (
    <>
      <IconLabelButton
        icon={mdiFlagPlusOutline}
        label={t('addStatus')}
        onClick={() => setOpen('addStatus')}
      />
      <IconLabelButton icon={mdiCalendarArrowRight} label={t('moveEta')} onClick={() => setOpen('moveEta')} />
      <MenuButton variant="text" icon={mdiEarth} items={publishItems} loading={publishing.isPending}>
        {t('publishAll')}
      </MenuButton>
      {hasExtension('jobs') && (
        <MenuButton variant="text" icon={mdiDotsHorizontal} items={moreItems}>
          {t('moreActions')}
        </MenuButton>
      )}
      {open && dialog && (
        <dialog.BulkDialog
          form={open}
          ids={ids}
          title={t('forShipments', { action: t(open), count: ids.length })}
          onSaved={() => onUnselectItems()}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
