import { useApi, useProfile, useToast } from '../../providers';
import { useOpenDialog } from '../../ui/use-open-dialog';

/**
 * Gives a function that opens the WhatsApp messages about some shipments. `after` a change of their status or ETA, nobody
 * has asked for the list, so it opens only if a party has a phone number.
 */
export function useWhatsAppList() {
  const api = useApi();
  const toast = useToast();
  const openDialog = useOpenDialog();
  const { hasExtension } = useProfile();

  async function open(ids: number[], after?: 'status' | 'eta') {
    const [{ WhatsAppDialog }, messages] = await Promise.all([
      import('./WhatsAppDialog'),
      api.call('GET transaction/whatsapp', { query: { ids, en_route: after === 'eta' } }),
    ]);
    if (!after || messages.some(({ phone }) => phone))
      openDialog((close) => <WhatsAppDialog messages={messages} onClose={close} />);
  }

  return hasExtension('customers')
    ? (...args: Parameters<typeof open>) => void open(...args).catch(toast.failure)
    : undefined;
}
