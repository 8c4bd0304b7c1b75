import { JOB_TEXTS } from '../../../i18n/jobs';
import { useI18n, useTexts } from '../../providers';
import { type Question } from '../../ui';
import type { Shipment, ShipmentForm } from './rows';
import { useTracking } from './use-tracking';

/** What the shipment form asks before a change of party leaves the former one's addresses or documents on a published shipment. */
export function usePartyQuestions(shipment?: Shipment) {
  const { data: tracking } = useTracking(shipment?.id ?? 0, shipment !== undefined);
  const { t } = useI18n();
  const jobText = useTexts(JOB_TEXTS);

  return (values: ShipmentForm, changes: ShipmentForm): Question[] => {
    const hasNewConsignee = changes.consignee_id !== undefined;
    if (!shipment?.was_published || values.keep_link || !(hasNewConsignee || changes.shipper_id)) return [];

    const emails = changes.notify_emails !== undefined ? '' : [values.notify_emails].flat().join(', ');
    const address =
      hasNewConsignee &&
      tracking?.status_histories.find((entry) => entry.consignee_address)?.consignee_address;
    const kinds = (values.documents ?? [])
      .flatMap(({ kind, file, shared }) => (file && shared ? kind : []))
      .join(', ');
    const hints = [
      kinds && jobText('formerDocumentsHint', { kinds }),
      emails && t('formerEmailsHint', { emails }),
      address && t('formerAddressHint', { address }),
    ];
    const detail = hints.filter(Boolean).join(' ');
    return detail ? [{ title: t('confirmFormerParty'), detail, yes: t('yesSave') }] : [];
  };
}
