import { expectedAfter } from '../../../contract/expected-status';
import { parseInstant } from '../../../contract/instant';
import { asText } from '../../../resources/define/fields/field-type';
import { zoneOf } from '../../../resources/define/fields/instant';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useI18n, useProfile } from '../../providers';
import { type Question } from '../../ui';
import type { Shipment, Status } from './rows';

/** What the status form asks before it saves something that is allowed, but usually a slip. */
export function useStatusQuestions(shipment?: Shipment) {
  const { t, timeZone, formatInstant } = useI18n();
  const { hasExtension } = useProfile();

  return (values: Partial<Status>, changes: Partial<Status>): Question[] => {
    const questions: Question[] = [];
    const zone = zoneOf(transactionStatus.fields.date, values, timeZone);
    const date = parseInstant(asText(changes.date), zone);
    if (date && date.getTime() > expectedAfter(Date.now())) {
      const when = formatInstant(date.toISOString(), zone);
      questions.push({
        title: t('confirmFutureStatus'),
        detail: t(hasExtension('extra_fields') ? 'futureStatusHint' : 'inFuture', { when }),
        yes: t('yesSave'),
      });
    }

    const owner = changes.consignee_address_consignee_id;
    if (shipment && owner && owner !== shipment.consignee_id) {
      questions.push({
        title: t('confirmOtherAddress'),
        detail: t('otherAddressHint', {
          address: asText(values.consignee_address_name),
          consignee: asText(shipment.consignee_name),
        }),
        yes: t('yesSave'),
      });
    }
    return questions;
  };
}
