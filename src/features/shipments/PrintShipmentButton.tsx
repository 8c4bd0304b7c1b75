import { formatDay } from '../../../contract/calendar-day';
import type { ShipmentDetail } from '../../../contract/calls/shipments';
import { displayId } from '../../../contract/display-id';
import { summaryLines } from '../../../i18n/shipment-summary';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useApi, useI18n, type I18n } from '../../providers';
import { PrintButton } from '../../ui/print/PrintButton';
import { PrintFacts } from '../../ui/print/PrintFacts';
import { PrintTable } from '../../ui/print/PrintTable';
import { QrCode } from '../../ui/QrCode';

/** The print is handed to customers, so it is made from what tracking tells them, read at the moment of printing. */
export function PrintShipmentButton({ id }: { id: number }) {
  const api = useApi();
  const i18n = useI18n();
  const prepare = async () => ({
    title: displayId(transaction.idPrefix, id),
    body: (
      <ShipmentSheet shipment={await api.call('GET transaction/detail', { query: { id } })} i18n={i18n} />
    ),
  });
  return <PrintButton prepare={prepare} />;
}

interface SheetProps {
  shipment: ShipmentDetail;
  i18n: I18n;
}

function ShipmentSheet(props: SheetProps) {
  const { shipment, i18n } = props;
  const { t, label, language } = i18n;
  const { port_id, date, remark } = transactionStatus.fields;
  const statuses = statusRows(props);
  return (
    <>
      {shipment.summary && <p className="summary">{summaryLines(shipment.summary, language).join('\n')}</p>}
      <h2>{t('detailOf', { name: label(transaction.label) })}</h2>
      <PrintFacts facts={factsOf(props)} />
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
  );
}

function factsOf({ shipment, i18n: { label, language } }: SheetProps) {
  const { fields } = transaction;
  const invoices = (shipment.invoices ?? []).map(({ invoice }) => invoice).join(', ');
  const basic = [
    [fields.bl, shipment.bl],
    ...(invoices ? [[fields.invoices, invoices] as const] : []),
    [fields.shipper_id, shipment.shipper_name],
    [fields.consignee_id, shipment.consignee_name],
    [fields.consignee_address_id, shipment.consignee_address],
    [fields.shippment_method_id, shipment.shippment_method_name],
    [fields.etd, formatDay(shipment.etd ?? '', language)],
    [fields.eta, formatDay(shipment.eta ?? '', language)],
    [fields.cargo_type_id, shipment.cargo_type_name],
    [fields.remark, shipment.remark],
  ] as const;
  return [
    ...basic.map(([field, value]) => [label(field.label), value]),
    ...(shipment.details ?? []).map((detail) => [detail.label, detail.text]),
  ];
}

function statusRows({ shipment, i18n: { t, formatInstant } }: SheetProps) {
  const lines = (...texts: (string | null)[]) => texts.filter(Boolean).join('\n');
  return shipment.status_histories.map((entry) => [
    lines(
      entry.is_expected ? `${t('expected')}: ${entry.status}` : entry.status,
      entry.shippment_detail_name,
    ),
    entry.consignee_address,
    entry.port_name,
    formatInstant(entry.date, entry.time_zone),
    lines(entry.remark, ...(entry.details ?? []).map(({ label, text }) => `${label}: ${text}`)),
  ]);
}
