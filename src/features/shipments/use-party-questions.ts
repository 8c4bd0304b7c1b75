import type { Tracking } from '../../../contract/calls/tracking';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Question } from '../../ui/use-confirm';
import { useI18n } from '../../providers/use-i18n';

/** What the shipment form asks before a change of party leaves the former one's addresses on a published shipment. */
export function usePartyQuestions(shipment: Values, tracking?: Tracking) {
  const { t } = useI18n();

  return (values: Values, changes: Values): Question[] => {
    const hasNewConsignee = 'consignee_id' in changes;
    if (!shipment.was_published || values.keep_link || !(hasNewConsignee || 'shipper_id' in changes))
      return [];

    const emails = 'notify_emails' in changes ? '' : [values.notify_emails].flat().join(', ');
    const address =
      hasNewConsignee &&
      tracking?.status_histories.find((entry) => entry.consignee_address)?.consignee_address;
    const hints = [
      emails && t('formerEmailsHint', { emails }),
      address && t('formerAddressHint', { address }),
    ];
    const detail = hints.filter(Boolean).join(' ');
    return detail ? [{ title: t('confirmFormerParty'), detail, yes: t('yesSave') }] : [];
  };
}
