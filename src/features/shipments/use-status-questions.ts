import { daysBetween, formatDay } from '../../../contract/calendar-day';
import { expectedAfter } from '../../../contract/expected-status';
import { dayIn, parseInstant } from '../../../contract/instant';
import { JOB_TEXTS } from '../../../i18n/jobs';
import { asText } from '../../../resources/define/fields/field-type';
import { zoneOf } from '../../../resources/define/fields/instant';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useApi, useI18n, useProfile, useTexts } from '../../providers';
import { type Question } from '../../ui';
import type { Shipment, Status } from './rows';

const HOUR_MS = 3_600_000;
/** Nothing is booked this far ahead, so an earlier status usually has the wrong year. */
const MOST_DAYS_BEFORE_ETD = 180;

/** What the status form asks before it saves something that is allowed, but usually a slip. */
export function useStatusQuestions(shipment?: Shipment) {
  const { t, language, timeZone, formatInstant } = useI18n();
  const { hasExtension, user } = useProfile();
  const jobText = useTexts(JOB_TEXTS);
  const api = useApi();

  /** The same status, if it is the one that was entered last, by a colleague and within the hour. */
  async function colleaguesTwin(parentId: number, values: Partial<Status>) {
    const params = { filter: { parentId }, pagination: { page: 1, perPage: 1 } };
    const list = await api.getList(transactionStatus.name, params).catch(() => undefined);
    return (list?.data as Status[] | undefined)?.find(
      (last) =>
        last.shippment_status_id === values.shippment_status_id &&
        last.created_by !== user.name &&
        Date.now() - Date.parse(last.created_at) < HOUR_MS,
    );
  }

  return async (values: Partial<Status>, changes: Partial<Status>): Promise<Question[]> => {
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

    if (date && shipment && daysBetween(dayIn(date, zone), shipment.etd) > MOST_DAYS_BEFORE_ETD) {
      questions.push({
        title: jobText('confirmOldStatus'),
        detail: jobText('oldStatusHint', {
          when: formatInstant(date.toISOString(), zone),
          etd: formatDay(shipment.etd, language),
        }),
        yes: t('yesSave'),
      });
    }

    const twin =
      shipment && !values.id && hasExtension('next_statuses') && (await colleaguesTwin(shipment.id, values));
    if (twin) {
      questions.push({
        title: jobText('confirmSameStatus', { status: asText(twin.shippment_status_name) }),
        detail: jobText('sameStatusHint', {
          name: twin.created_by ?? t('nobody'),
          when: formatInstant(twin.created_at),
        }),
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
