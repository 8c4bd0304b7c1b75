import { useQuery } from '@tanstack/react-query';
import type { ShipmentDetail } from '../../../contract/calls/shipments';
import transaction from '../../../resources/transactions/transaction';
import type { HaluanDataProvider } from '../../providers/data-provider';
import { useApi } from '../../providers/use-api';

/** A shipment as its tracking page would show it, published or not. */
export async function fetchTracking(api: HaluanDataProvider, id: number): Promise<ShipmentDetail> {
  return (await api.call('GET transaction/detail', { query: { id } })).data;
}

export function useTracking(id: number, enabled: boolean) {
  const api = useApi();
  return useQuery({
    queryKey: [transaction.name, 'tracking', id],
    queryFn: () => fetchTracking(api, id),
    enabled,
  });
}
