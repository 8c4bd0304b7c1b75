import type { ReactNode } from 'react';
import { formatDay } from '../../contract/calendar-day';
import type { Tracking } from '../../contract/calls/tracking';
import { Card } from '../layout/Card';
import styles from './ShippingInformation.module.css';

const LINES: Record<string, (shipment: Tracking) => ReactNode> = {
  Invoices: ({ invoices }) =>
    invoices.length > 0 && (
      <ul>
        {invoices.map(({ invoice }, at) => (
          <li key={at}>{invoice}</li>
        ))}
      </ul>
    ),
  'B/L Number': (shipment) => shipment.bl,
  Shipper: (shipment) => shipment.shipper_name,
  Consignee: (shipment) => shipment.consignee_name,
  'Consignee Address': (shipment) => shipment.consignee_address,
  'Shippment Method': (shipment) => shipment.shippment_method_name,
  ETD: (shipment) => formatDay(shipment.etd ?? ''),
  ETA: (shipment) => formatDay(shipment.eta ?? ''),
  'Cargo Type': (shipment) => shipment.cargo_type_name,
  Remark: (shipment) => shipment.remark,
};

/** The route is drawn with these. */
const PORTS = ['origin_port_id', 'destination_port_id'];

type Line = [label: string, value: ReactNode];

/** The basic lines always stand there, unless they are withheld. The others do only when they have a value. */
function linesOf(shipment: Tracking): Line[] {
  const { details = [], eta_history = [], withheld } = shipment;
  const basic = Object.entries(LINES).map(([label, valueOf]): Line => [label, valueOf(shipment)]);
  const changes = eta_history.map(
    ({ from, to, reason }) => `${formatDay(from)} to ${formatDay(to)}${reason ? `: ${reason}` : ''}`,
  );
  const more: Line[] = [
    ...details.filter(({ name }) => !PORTS.includes(name)).map(({ label, text }): Line => [label, text]),
    ['ETA Changes', changes.join('\n')],
  ];
  return [...basic.filter(([, value]) => value || !withheld), ...more.filter(([, value]) => value)];
}

const WITHHELD = {
  container:
    'A container can hold the cargo of several customers, so its number shows no names or documents. Track by your B/L or invoice number for more.',
  names: 'Names, addresses and remarks are shown only on the private link that we send you.',
};

export function ShippingInformation({ shipment }: { shipment?: Tracking }) {
  const lines = shipment
    ? linesOf(shipment)
    : Object.keys(LINES).map((label): Line => [label, <span className={`skeleton ${styles.placeholder}`} />]);
  return (
    <Card title="Shipping Information">
      <dl>
        {lines.map(([label, value], at) => (
          <div key={at} className={styles.line}>
            <dt>{label}</dt>
            <dd>{value || '-'}</dd>
          </div>
        ))}
      </dl>
      {shipment?.withheld && <p className={styles.withheld}>{WITHHELD[shipment.withheld]}</p>}
    </Card>
  );
}
