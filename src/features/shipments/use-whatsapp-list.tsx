import { useApi, useProfile, useToast } from '../../providers';
import { useOpenDialog } from '../../ui/use-open-dialog';

/** Gives a function that opens the WhatsApp messages about some shipments. Unasked, it does so only if one has a phone number. */
export function useWhatsAppList() {
  const api = useApi();
  const toast = useToast();
  const openDialog = useOpenDialog();
  const { hasExtension } = useProfile();

  async function open(ids: number[], isUnasked: boolean) {
    const [{ WhatsAppDialog }, messages] = await Promise.all([
      import('./WhatsAppDialog'),
      api.call('GET transaction/whatsapp', { query: { ids } }),
    ]);
    if (!isUnasked || messages.some(({ phone }) => phone))
      openDialog((close) => <WhatsAppDialog messages={messages} onClose={close} />);
  }

  return hasExtension('customers')
    ? (ids: number[], { isUnasked = false } = {}) => void open(ids, isUnasked).catch(toast.failure)
    : undefined;
}
