import { useQuery } from '@tanstack/react-query';
import { useStore } from 'react-admin';
import transaction from '../../../resources/transactions/transaction';
import { useApi, useProfile } from '../../providers';

export const useIsSetupHidden = () => useStore('setup.hidden', false);

/** The first steps of a new company, for an administrator who has some left and has not hidden them in this browser. */
export function useSetup() {
  const api = useApi();
  const { is_administrator, hasExtension } = useProfile();
  const [isHidden, setHidden] = useIsSetupHidden();
  const enabled = Boolean(is_administrator) && hasExtension('setup') && !isHidden;
  const { data, isLoading } = useQuery({
    // Under this key, it follows an import that is made from the checklist.
    queryKey: [transaction.name, 'setup'],
    queryFn: () => api.call('GET dashboard/setup'),
    enabled,
  });
  const steps = enabled && data && Object.values(data).includes(false) ? data : undefined;
  return { steps, isLoading, hide: () => setHidden(true) };
}
