import { useCall } from '../../providers';

/** A shipment as its tracking page would show it, published or not. */
export function useTracking(id: number, enabled: boolean) {
  return useCall('GET transaction/detail', { query: { id } }, { enabled });
}
