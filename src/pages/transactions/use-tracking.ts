import { useQuery } from '@tanstack/react-query';
import type { ShipmentDetail } from '../../../contract/tracking';
import transaction from '../../../resources/transactions/transaction';
import { useApi } from '../../providers/use-api';

/** A shipment as its tracking page would show it, published or not. */
export function useTracking(id: number, enabled: boolean) {
  const api = useApi();
  return useQuery({
    queryKey: [transaction.name, 'tracking', id],
    queryFn: async () =>
      (await api.call<ShipmentDetail>('GET', `${transaction.api}/detail`, { query: { id } })).data,
    enabled,
  });
}
