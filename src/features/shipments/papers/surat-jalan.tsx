import { formatDay } from '../../../../contract/calendar-day';
import type { ShipmentDetail } from '../../../../contract/calls/shipments';
import type { Language } from '../../../../contract/label';
import { paperTexts } from '../../../../i18n/papers';
import { PrintFacts } from '../../../ui/print/PrintFacts';
import type { Sheet } from '../../../ui/print/use-print';
import type { Shipment } from '../rows';
import { ContainerTable, factOf, referencesOf } from './facts';

/** What staff say about one truck. With `container`, it carries only the one of that number. */
export type Trip = Record<'number' | 'date' | 'vehicle' | 'driver' | 'container', string>;

/** Room to write by hand. */
const BLANK = '.'.repeat(60);

/** The paper that goes with the truck, and that the receiver signs. */
export function suratJalan(
  shipment: Shipment,
  detail: ShipmentDetail,
  trip: Trip,
  language: Language,
): Sheet {
  const texts = paperTexts(language);
  const fact = (name: Parameters<typeof factOf>[1]) => factOf(shipment, name, language);
  const containers = shipment.containers.filter(({ number }) => !trip.container || number === trip.container);
  // The shipment's quantities are not those of one of its containers.
  const isPart = containers.length < shipment.containers.length;
  const quantities = (['packages', 'weight_kg', 'volume_cbm'] as const)
    .map(fact)
    .map(([label, value]) => [label, (!isPart && value) || BLANK]);
  const address = detail.status_histories.find((entry) => entry.consignee_address)?.consignee_address;

  const facts = [
    [texts.number, trip.number || BLANK],
    [texts.date, formatDay(trip.date, language) || BLANK],
    [texts.deliverTo, `${shipment.consignee_name}\n${address ?? shipment.consignee_address_name}`],
    ...[fact('bl'), ['PO', referencesOf(shipment, 'po')]].filter(([, value]) => value),
    [fact('goods')[0], shipment.goods ?? BLANK],
    ...quantities,
    [texts.vehicle, trip.vehicle || BLANK],
    [texts.driver, trip.driver || BLANK],
  ];
  const body = (
    <>
      <PrintFacts facts={facts} />
      <ContainerTable containers={containers} language={language} />
      <p className="paragraph">{texts.receivedInGoodOrder}</p>
      <div className="signatures">
        {[texts.sender, texts.driver, texts.receiver].map((role) => (
          <div key={role}>
            <strong>{role}</strong>
            <p>{texts.nameAndSignature}</p>
          </div>
        ))}
      </div>
    </>
  );
  return { title: texts.suratJalan, language, body };
}
