import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useApi } from '../../providers/use-api';

/** One of the dashboard's calls. The last year's figures stay until the next one's are there. */
export function useFigures<Item>(path: string, year?: number) {
  const api = useApi();
  return useQuery({
    queryKey: [path, year],
    queryFn: async () => (await api.callList<Item>(path, { year })).data,
    placeholderData: keepPreviousData,
  });
}
