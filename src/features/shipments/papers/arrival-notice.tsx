import type { ShipmentDetail } from '../../../../contract/calls/shipments';
import { displayId } from '../../../../contract/display-id';
import type { Language } from '../../../../contract/label';
import { adminText } from '../../../../i18n/admin';
import { paperTexts } from '../../../../i18n/papers';
import { summaryLines } from '../../../../i18n/shipment-summary';
import { summaryOf } from '../../../../i18n/tracking-facts';
import transaction from '../../../../resources/transactions/transaction';
import { PrintFacts } from '../../../ui/print/PrintFacts';
import type { Sheet } from '../../../ui/print/use-print';
import { QrCode } from '../../../ui/QrCode';
import type { Shipment } from '../rows';
import { ContainerTable, factOf, referencesOf } from './facts';

/** The letter that tells the consignee what is coming, and when. */
export function arrivalNotice(shipment: Shipment, detail: ShipmentDetail, language: Language): Sheet {
  const texts = paperTexts(language);
  const summary = summaryOf(detail);
  const fact = (name: Parameters<typeof factOf>[1]) => factOf(shipment, name, language);
  const opening = {
    estimated: texts.onItsWay,
    overdue: texts.onItsWay,
    arrived: texts.hasArrived,
    delivered: texts.hasArrived,
    ended: '',
  };
  const facts = [
    [texts.ourReference, referencesOf(shipment, 'job') || displayId(transaction.idPrefix, shipment.id)],
    ...(['bl', 'shipper_id', 'consignee_id', 'consignee_address_id'] as const).map(fact),
    ['PO', referencesOf(shipment, 'po')],
    fact('carrier'),
    [texts.vesselAndVoyage, [shipment.vessel, shipment.voyage].filter(Boolean).join(' / ')],
    ...(['origin_port_id', 'destination_port_id', 'etd', 'eta'] as const).map(fact),
    ...(['goods', 'packages', 'weight_kg', 'volume_cbm', 'last_free_day'] as const).map(fact),
    shipment.containers.length === 0 ? fact('equipment') : [],
  ];

  const body = (
    <>
      <p className="summary">{summaryLines(summary, language).join('\n')}</p>
      <p className="paragraph">{`${texts.greeting(shipment.consignee_name ?? '')}\n${opening[summary.kind]}`}</p>
      <PrintFacts facts={facts.filter(([, value]) => value)} />
      <ContainerTable containers={shipment.containers} language={language} />
      {shipment.last_free_day && !shipment.closed_on && <p className="paragraph">{texts.pleaseCollect}</p>}
      {detail.share_url && (
        <figure>
          <QrCode
            text={`${detail.share_url}&lang=${language}`}
            label={adminText(language, 'privateLink')}
            size={120}
          />
          <figcaption>{adminText(language, 'scanToTrack')}</figcaption>
        </figure>
      )}
    </>
  );
  return { title: texts.arrivalNotice, language, body };
}
