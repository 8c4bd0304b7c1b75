import type { ReactNode } from 'react';
import { formatDay } from '../../contract/calendar-day';
import type { Tracking } from '../../contract/tracking';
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
  ETD: (shipment) => formatDay(shipment.etd),
  ETA: (shipment) => formatDay(shipment.eta),
  'Cargo Type': (shipment) => shipment.cargo_type_name,
  Remark: (shipment) => shipment.remark,
};

/** These are there only when they have a value. */
const MORE_LINES: typeof LINES = {
  Carrier: (shipment) => shipment.carrier,
  'Vessel or Flight': ({ vessel, voyage }) => [vessel, voyage].filter(Boolean).join(' '),
  Containers: ({ containers }) =>
    containers?.map(({ number, size_type }) => `${number} ${size_type ?? ''}`).join('\n'),
  'ETA Changes': ({ eta_history }) =>
    eta_history
      ?.map(({ from, to, reason }) => `${formatDay(from)} to ${formatDay(to)}${reason ? `: ${reason}` : ''}`)
      .join('\n'),
};

const WITHHELD = {
  container:
    'A container can hold the cargo of several customers, so its number shows no names or documents. Track by your B/L or invoice number for more.',
  names: 'Names, addresses and remarks are shown only on the private link that we send you.',
};

export function ShippingInformation({ shipment }: { shipment?: Tracking }) {
  const isFilled = ([, valueOf]: [string, (typeof LINES)[string]]) => shipment && valueOf(shipment);
  const lines = [
    ...Object.entries(LINES).filter((line) => !shipment?.withheld || isFilled(line)),
    ...Object.entries(MORE_LINES).filter(isFilled),
  ];
  return (
    <Card title="Shipping Information">
      <dl>
        {lines.map(([label, valueOf]) => (
          <div key={label} className={styles.line}>
            <dt>{label}</dt>
            <dd>
              {shipment ? valueOf(shipment) || '-' : <span className={`skeleton ${styles.placeholder}`} />}
            </dd>
          </div>
        ))}
      </dl>
      {shipment?.withheld && <p className={styles.withheld}>{WITHHELD[shipment.withheld]}</p>}
    </Card>
  );
}
