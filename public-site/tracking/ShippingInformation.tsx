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

export function ShippingInformation({ shipment }: { shipment?: Tracking }) {
  return (
    <Card title="Shipping Information">
      <dl>
        {Object.entries(LINES).map(([label, valueOf]) => (
          <div key={label} className={styles.line}>
            <dt>{label}</dt>
            <dd>
              {shipment ? valueOf(shipment) || '-' : <span className={`skeleton ${styles.placeholder}`} />}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
