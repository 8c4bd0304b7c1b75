import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { dashboardCalls } from '../../../contract/calls/dashboard';
import { useApi } from '../../providers';
import type { CallArgs } from '../../providers/declared-call';

/** One of the dashboard's calls. The last year's figures stay until the next one's are there. */
export function useFigures<Name extends keyof typeof dashboardCalls>(call: Name, year?: number) {
  const api = useApi();
  return useQuery({
    queryKey: [call, year],
    queryFn: () => api.callList(call, ...([{ query: { year } }] as CallArgs<Name>)),
    placeholderData: keepPreviousData,
  });
}
