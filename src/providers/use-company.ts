import { useQuery } from '@tanstack/react-query';
import { BRAND } from '../../contract/brand';
import { PUBLIC_CALLS, type PublicSetting } from '../../contract/public-calls';
import { useApi } from './use-api';

/** The company as its public settings describe it. It needs no sign-in. */
export function useCompany() {
  const api = useApi();
  const { data, isPending } = useQuery({
    queryKey: ['company'],
    queryFn: async () => (await api.call<PublicSetting[]>('GET', PUBLIC_CALLS.settings)).data,
    staleTime: Infinity,
  });
  const setting = (key: string) =>
    Array.isArray(data) ? data.find((entry) => entry.key === key)?.value : undefined;
  return { setting, name: isPending ? '' : (setting('company_name') ?? BRAND.name) };
}
