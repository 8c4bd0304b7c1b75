import { formatDay } from '../../../contract/calendar-day';
import type { ShipmentDetail } from '../../../contract/calls/shipments';
import { displayId } from '../../../contract/display-id';
import { formatInstant } from '../../../contract/instant';
import { labelText, type Label, type Language } from '../../../contract/label';
import { adminText, type TextKey } from '../../../i18n/admin';
import { summaryLines } from '../../../i18n/shipment-summary';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useApi, useI18n, useProfile } from '../../providers';
import { PrintButton } from '../../ui/print/PrintButton';
import { PrintFacts } from '../../ui/print/PrintFacts';
import { PrintTable } from '../../ui/print/PrintTable';
import { QrCode } from '../../ui/QrCode';

/** The print is handed to customers, so it is made from what tracking tells them, in their language and read at the moment of printing. */
export function PrintShipmentButton({ id }: { id: number }) {
  const api = useApi();
  const i18n = useI18n();
  const { hasExtension } = useProfile();

  async function prepare() {
    const lang = hasExtension('customers') ? 'auto' : undefined;
    const shipment = await api.call('GET transaction/detail', { query: { id, lang } });
    // The mixed language is how English is worded by default.
    const language =
      shipment.language === 'en' && i18n.language === 'mixed'
        ? 'mixed'
        : (shipment.language ?? i18n.language);
    const body = <ShipmentSheet shipment={shipment} language={language} timeZone={i18n.timeZone} />;
    return { title: displayId(transaction.idPrefix, id), language, body };
  }
  return <PrintButton prepare={prepare} />;
}

interface SheetProps {
  shipment: ShipmentDetail;
  language: Language;
  timeZone: string;
}

function ShipmentSheet(props: SheetProps) {
  const { shipment, language } = props;
  const t = (key: TextKey, values?: Record<string, string>) => adminText(language, key, values);
  const label = (text: Label) => labelText(text, language);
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

function factsOf({ shipment, language }: SheetProps) {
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
    ...basic.map(([field, value]) => [labelText(field.label, language), value]),
    ...(shipment.details ?? []).map((detail) => [detail.label, detail.text]),
  ];
}

function statusRows({ shipment, language, timeZone }: SheetProps) {
  const lines = (...texts: (string | null)[]) => texts.filter(Boolean).join('\n');
  return shipment.status_histories.map((entry) => [
    lines(
      entry.is_expected ? `${adminText(language, 'expected')}: ${entry.status}` : entry.status,
      entry.shippment_detail_name,
    ),
    entry.consignee_address,
    entry.port_name,
    formatInstant(entry.date, entry.time_zone ?? timeZone, language),
    lines(entry.remark, ...(entry.details ?? []).map(({ label, text }) => `${label}: ${text}`)),
  ]);
}
