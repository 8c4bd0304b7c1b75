import { mdiOpenInNew, mdiWhatsapp } from '@mdi/js';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { whatsAppLink } from '../../../contract/links';
import { CUSTOMER_TEXTS } from '../../../i18n/customers';
import type consignee from '../../../resources/shipping/consignee';
import type shipper from '../../../resources/shipping/shipper';
import { useApi, useProfile, useTexts } from '../../providers';
import { Icon, Modal, ModalContent, Muted, QueryState, useAction } from '../../ui';
import { LinkActions } from '../../ui/LinkActions';

export type PartyResource = typeof shipper | typeof consignee;

interface CustomerLinkDialogProps {
  resource: PartyResource;
  customer: { id: number; name: string };
  onClose(): void;
}

/** The link to a customer's page, to copy, send, open or revoke. */
export function CustomerLinkDialog({ resource, customer: { id, name }, onClose }: CustomerLinkDialogProps) {
  const t = useTexts(CUSTOMER_TEXTS);
  const api = useApi();
  const { can } = useProfile();
  const query = useQuery({
    queryKey: ['customer link', resource.name, id],
    queryFn: () => api.call('POST {resource}/customer_link/:id', { resource, id }),
    gcTime: 0,
  });
  const revoke = useAction(
    () => api.call('POST {resource}/revoke_customer_link/:id', { resource, id }).finally(query.refetch),
    { question: { title: t('confirmRevoke'), detail: t('revokePageHint'), yes: t('revoke') } },
  );
  // A link that may just have been revoked is not offered for sending.
  const link = query.isError || revoke.isPending ? undefined : query.data;

  const actions = link && (
    <>
      <Button href={link.url} target="_blank" endIcon={<Icon path={mdiOpenInNew} />}>
        {t('openPage')}
      </Button>
      <Button
        variant="contained"
        href={whatsAppLink(link.international, link.whatsapp_text)}
        target="_blank"
        startIcon={<Icon path={mdiWhatsapp} />}
      >
        WhatsApp
      </Button>
    </>
  );

  return (
    <Modal title={`${t('customerPage')}: ${name}`} onClose={onClose}>
      <ModalContent actions={actions} sx={{ minHeight: 160, overflowWrap: 'anywhere' }}>
        <Muted>{t('pageHint', { name })}</Muted>
        <QueryState query={query} count={1} height={72} />
        {link && <LinkActions link={link.url} onRevoke={can('update', resource) && revoke.run} />}
      </ModalContent>
    </Modal>
  );
}
