import { useQuery } from '@tanstack/react-query';
import { displayId } from '../../../contract/display-id';
import { JOB_TEXTS } from '../../../i18n/jobs';
import transaction from '../../../resources/transactions/transaction';
import { useApi, useI18n, useProfile, useTexts } from '../../providers';
import type { Question } from '../../ui';
import type { Status } from './rows';

const MOST_NAMED = 5;

/** What to ask before one status for many shipments ends the hold of only some, which is easily overlooked. */
export function useHoldQuestion(ids: readonly number[], enabled: boolean) {
  const api = useApi();
  const { t } = useI18n();
  const jobText = useTexts(JOB_TEXTS);
  const { hasExtension, can } = useProfile();
  const { data: allHeld = [] } = useQuery({
    queryKey: [transaction.name, 'held'],
    queryFn: () => api.getAll(transaction, { filter: { attention: 'held' } }),
    enabled: enabled && hasExtension('jobs') && can('view', transaction),
    gcTime: 0,
  });
  const held = allHeld.filter(({ id }) => ids.includes(id));

  return (status: Partial<Status>): Question[] => {
    const {
      shippment_status_name: name,
      shippment_status_stage: stage,
      shippment_status_keeps_hold: keepsHold,
    } = status;
    if (!name || stage === 'held' || keepsHold || held.length === 0 || held.length === ids.length) return [];
    const names = held.slice(0, MOST_NAMED).map(({ id, bl }) => bl ?? displayId(transaction.idPrefix, id));
    const more = held.length > MOST_NAMED ? ` +${held.length - MOST_NAMED}` : '';
    return [
      {
        title: jobText('confirmEndHold', { names: names.join(', ') + more }),
        detail: jobText('endHoldHint', { status: name }),
        yes: t('yesSave'),
      },
    ];
  };
}
