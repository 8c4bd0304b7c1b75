import type { ReactNode } from 'react';
import { formatDay } from '../../contract/calendar-day';
import type { Tracking } from '../../contract/calls/tracking';
import type { CustomerLanguage } from '../../contract/label';
import { trackingTexts } from '../../i18n/tracking';
import { Card } from '../layout/Card';
import { useLanguage } from '../layout/language';
import styles from './ShippingInformation.module.css';

/** The route is drawn with these. */
const PORTS = ['origin_port_id', 'destination_port_id'];

type Line = [label: string, value: ReactNode];

function basicLines(shipment: Partial<Tracking>, language: CustomerLanguage): Line[] {
  const texts = trackingTexts(language);
  const invoices = shipment.invoices?.map(({ invoice }, at) => <li key={at}>{invoice}</li>) ?? [];
  return [
    [texts.invoices, invoices.length > 0 && <ul>{invoices}</ul>],
    [texts.bl, shipment.bl],
    [texts.shipper, shipment.shipper_name],
    [texts.consignee, shipment.consignee_name],
    [texts.address, shipment.consignee_address],
    [texts.method, shipment.shippment_method_name],
    ['ETD', formatDay(shipment.etd ?? '', language)],
    ['ETA', formatDay(shipment.eta ?? '', language)],
    [texts.cargoType, shipment.cargo_type_name],
    [texts.remark, shipment.remark],
  ];
}

/** The basic lines always stand there, unless they are withheld. The others do only when they have a value. */
function linesOf(shipment: Tracking, language: CustomerLanguage): Line[] {
  const { details = [], eta_history = [], withheld } = shipment;
  const texts = trackingTexts(language);
  // The day that a change led to is on the line above it, or is the ETA itself.
  const changes = eta_history.map(
    ({ from, reason }) => `${texts.movedFrom} ${formatDay(from, language)}${reason ? `: ${reason}` : ''}`,
  );
  const more: Line[] = [
    ...details.filter(({ name }) => !PORTS.includes(name)).map(({ label, text }): Line => [label, text]),
    [texts.etaChanges, changes.join('\n')],
  ];
  return [
    ...basicLines(shipment, language).filter(([, value]) => value || !withheld),
    ...more.filter(([, value]) => value),
  ];
}

export function ShippingInformation({ shipment }: { shipment?: Tracking }) {
  const language = useLanguage();
  const texts = trackingTexts(language);
  const lines = shipment
    ? linesOf(shipment, language)
    : basicLines({}, language).map(([label]): Line => [
        label,
        <span className={`skeleton ${styles.placeholder}`} />,
      ]);

  return (
    <Card title={texts.information}>
      <dl>
        {lines.map(([label, value], at) => (
          <div key={at} className={styles.line}>
            <dt>{label}</dt>
            <dd>{value || '-'}</dd>
          </div>
        ))}
      </dl>
      {shipment?.withheld && <p className={styles.withheld}>{texts.withheld[shipment.withheld]}</p>}
    </Card>
  );
}
