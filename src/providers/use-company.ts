import { useQuery } from '@tanstack/react-query';
import { companyOf } from '../../contract/company';
import type { HaluanDataProvider } from './data-provider';
import { useApi } from './use-api';

/** The public settings. They need no sign-in. */
export function settingsQuery(api: HaluanDataProvider) {
  return { queryKey: ['company settings'], queryFn: () => api.getPublicSettings(), staleTime: Infinity };
}

export function useCompany() {
  const { data = [], isPending } = useQuery(settingsQuery(useApi()));
  const company = companyOf(data);
  return { ...company, isPending, name: isPending ? '' : company.name };
}
