import { formatDay } from '../../../contract/calendar-day';
import { displayId } from '../../../contract/display-id';
import { formatInstant } from '../../../contract/instant';
import type { Tracking } from '../../../contract/tracking';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { PrintButton, type Sheet } from '../../print/PrintButton';
import { PrintTable } from '../../print/PrintTable';
import { useProfile } from '../../providers/use-profile';
import { useWords } from '../../providers/use-words';

/** Prints a shipment as it is stored, with its statuses. */
export function PrintShipmentButton({ id, shipment }: { id: number; shipment?: Tracking }) {
  const [{ t, label, language }, { time_zone }] = [useWords(), useProfile()];
  if (!shipment) return null;

  const { fields } = transaction;
  const facts = [
    [fields.bl, shipment.bl],
    [fields.shipper_id, shipment.shipper_name],
    [fields.consignee_id, shipment.consignee_name],
    [fields.consignee_address_id, shipment.consignee_address],
    [fields.shippment_method_id, shipment.shippment_method_name],
    [fields.etd, formatDay(shipment.etd, language)],
    [fields.eta, formatDay(shipment.eta, language)],
    [fields.cargo_type_id, shipment.cargo_type_name],
    [fields.remark, shipment.remark],
  ] as const;
  const { port_id, date, remark } = transactionStatus.fields;
  const statuses = shipment.status_histories.map((entry) => [
    entry.status,
    entry.consignee_address,
    entry.port_name,
    formatInstant(entry.date, time_zone, language),
    entry.remark,
  ]);

  const sheet: Sheet = {
    title: displayId(transaction.idPrefix, id),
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
      </>
    ),
  };
  return <PrintButton prepare={async () => sheet} />;
}
