import { mdiFlagPlusOutline } from '@mdi/js';
import { displayId } from '../../../contract/display-id';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useI18n, useProfile, useRow } from '../../providers';
import { IconAction, IconLabelButton, useAction, useIsPhone } from '../../ui';
import { useOpenDialog } from '../../ui/use-open-dialog';

/** For the shipment in the `RecordContext` around. It asks the server what is likely, since the row may be outdated. */
function useAddStatus() {
  const shipment = useRow(transaction);
  const { can, hasExtension } = useProfile();
  const openDialog = useOpenDialog();
  const opening = useAction(
    async (api) => {
      const [next, { AddStatusDialog }] = await Promise.all([
        api.call('GET transaction/next_statuses/:id', { id: shipment.id }),
        import('./AddStatusDialog'),
      ]);
      openDialog((close) => <AddStatusDialog shipment={shipment} next={next} onClose={close} />);
    },
    { success: null },
  );
  if (!hasExtension('next_statuses') || !can('create', transactionStatus)) return undefined;
  // `loading` would disable the button, which then could not get the focus back from the dialog.
  return { icon: mdiFlagPlusOutline, 'aria-busy': opening.isPending, onClick: () => opening.run() };
}

const WHILE_BUSY = { '&[aria-busy=true]': { opacity: 0.5, cursor: 'progress' } };

export function AddStatusButton() {
  const { t } = useI18n();
  const button = useAddStatus();
  return (
    button && (
      <IconLabelButton {...button} variant="contained" size="large" label={t('addStatus')} sx={WHILE_BUSY} />
    )
  );
}

/** The same in a row of the list. A card has room for its label. */
export function AddStatusRowButton() {
  const { t } = useI18n();
  const { id } = useRow(transaction);
  const isPhone = useIsPhone();
  const button = useAddStatus();
  const label = t('addStatusTo', { name: displayId(transaction.idPrefix, id) });
  if (!button) return null;
  return isPhone ? (
    <IconLabelButton
      {...button}
      label={t('addStatus')}
      aria-label={label}
      sx={{ ...WHILE_BUSY, minHeight: 40 }}
    />
  ) : (
    <IconAction {...button} label={label} sx={WHILE_BUSY} />
  );
}
