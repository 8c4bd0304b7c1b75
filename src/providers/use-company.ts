import { useQuery } from '@tanstack/react-query';
import { BRAND } from '../../contract/brand';
import { PUBLIC_CALLS, type PublicSetting } from '../../contract/public-calls';
import { useApi } from './use-api';

/** The company as its public settings describe it. It needs no sign-in. */
export function useCompany() {
  const api = useApi();
  const { data, isPending } = useQuery({
    queryKey: ['company'],
    queryFn: async () => (await api.callList<PublicSetting>(PUBLIC_CALLS.settings)).data,
    staleTime: Infinity,
  });
  const setting = (key: string) => data?.find((entry) => entry.key === key)?.value;
  return { setting, name: isPending ? '' : (setting('company_name') ?? BRAND.name) };
}
