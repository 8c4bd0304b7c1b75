import { formatDay } from '../../../contract/calendar-day';
import { displayId } from '../../../contract/display-id';
import { formatInstant } from '../../../contract/instant';
import { delayText } from '../../../contract/shipment-news';
import type { ShipmentDetail } from '../../../contract/tracking';
import type { Row } from '../../../resources/define/row';
import { ROUTE_FIELDS } from '../../../resources/transactions/parts/additions';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { browserPart } from '../../fields';
import { QrCode } from '../../layout/QrCode';
import { PrintButton, type Sheet } from '../../print/PrintButton';
import { PrintTable } from '../../print/PrintTable';
import { useProfile } from '../../providers/use-profile';
import { useWords } from '../../providers/use-words';
import { additionsOf } from './additions';

/** Prints a shipment as it is stored, with its statuses. */
export function PrintShipmentButton({ row, shipment }: { row: Row; shipment?: ShipmentDetail }) {
  const [words, { time_zone }] = [useWords(), useProfile()];
  const { t, label, language } = words;
  if (!shipment) return null;

  const { fields } = transaction;
  const facts = [
    [fields.bl, shipment.bl],
    [fields.shipper_id, shipment.shipper_name],
    [fields.consignee_id, shipment.consignee_name],
    [fields.consignee_address_id, shipment.consignee_address],
    [fields.shippment_method_id, shipment.shippment_method_name],
    [fields.etd, formatDay(shipment.etd, language)],
    [
      fields.eta,
      [formatDay(shipment.eta, language), delayText(shipment, language)].filter(Boolean).join(', '),
    ],
    [fields.cargo_type_id, shipment.cargo_type_name],
    [fields.remark, shipment.remark],
    // A print may be handed on, so it has the route and equipment, but not the note or the e-mail addresses.
    ...additionsOf(row)
      .filter(([name]) => name in ROUTE_FIELDS)
      .map(
        ([name, field]) =>
          [field, browserPart(field).text({ name, field, row, words, timeZone: time_zone })] as const,
      ),
  ] as const;
  const { port_id, date, remark } = transactionStatus.fields;
  const statuses = shipment.status_histories.map((entry) => [
    entry.status,
    entry.consignee_address,
    entry.port_name,
    formatInstant(entry.date, entry.time_zone ?? time_zone, language),
    entry.remark,
  ]);

  const sheet: Sheet = {
    title: displayId(transaction.idPrefix, row.id),
    body: (
      <>
        <h2>{t('detailOf', { name: label(transaction.label) })}</h2>
        <table>
          <tbody>
            {facts.map(([field, value], at) => (
              <tr key={at}>
                <th scope="row">{label(field.label)}</th>
                <td>{value || '-'}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <h2>{t('status')}</h2>
        {statuses.length > 0 ? (
          <PrintTable
            headings={[
              t('status'),
              t('delivery'),
              ...[port_id, date, remark].map((field) => label(field.label)),
            ]}
            rows={statuses}
          />
        ) : (
          <p>{t('noStatus')}</p>
        )}
        {shipment.share_url && (
          <figure>
            <QrCode text={shipment.share_url} label={t('privateLink')} size={120} />
            <figcaption>{t('scanToTrack')}</figcaption>
          </figure>
        )}
      </>
    ),
  };
  return <PrintButton prepare={async () => sheet} />;
}
