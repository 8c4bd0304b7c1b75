import { useQuery } from '@tanstack/react-query';
import type { Resource } from '../../resources/define/resource';
import { useApi } from './use-api';

/** One record for a page. Nothing is kept once the page is left, so a form never starts from an old copy. */
export function useRecord(resource: Resource, id: string | undefined) {
  const api = useApi();
  return useQuery({
    queryKey: [resource.name, 'record', id],
    queryFn: async () => (await api.getOne(resource.name, { id: Number(id) })).data,
    gcTime: 0,
  });
}
