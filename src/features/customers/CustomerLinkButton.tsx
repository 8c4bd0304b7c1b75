import { mdiLinkVariant } from '@mdi/js';
import { displayId } from '../../../contract/display-id';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useI18n, useProfile, useRow } from '../../providers';
import { IconAction, IconLabelButton } from '../../ui';
import { useOpenDialog } from '../../ui/use-open-dialog';
import { CustomerLinkDialog, type PartyResource } from './CustomerLinkDialog';

/** Opens the link to the page of the shipper or consignee in the `RecordContext` around. */
export function CustomerLinkButton({ resource, isInRow }: { resource: PartyResource; isInRow?: boolean }) {
  const { t } = useI18n();
  const { hasExtension, can } = useProfile();
  const customer = useRow(resource);
  const openDialog = useOpenDialog();
  if (!hasExtension('customers') || !can('view', transactionStatus)) return null;

  const button = {
    icon: mdiLinkVariant,
    onClick: () =>
      openDialog((close) => <CustomerLinkDialog resource={resource} customer={customer} onClose={close} />),
  };
  return isInRow ? (
    <IconAction {...button} label={`${t('customerPage')} ${displayId(resource.idPrefix, customer.id)}`} />
  ) : (
    <IconLabelButton {...button} variant="outlined" label={t('customerPage')} />
  );
}
