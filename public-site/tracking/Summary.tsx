import type { ReactNode } from 'react';
import { formatDay } from '../../contract/calendar-day';
import { chipColors } from '../../contract/color';
import { formatInstant } from '../../contract/instant';
import { delayReason, delayText } from '../../contract/shipment-news';
import type { Tracking } from '../../contract/tracking';
import { Card } from '../layout/Card';
import { Route } from './Route';
import styles from './Summary.module.css';
import { timeZoneOf } from './time-zone';

/** Where is it, and when will it come. */
export function Summary({ shipment }: { shipment?: Tracking }) {
  const [current] = shipment?.status_histories ?? [];
  const whenAndWhere =
    shipment &&
    current &&
    [formatInstant(current.date, current.time_zone ?? timeZoneOf(shipment)), current.port_name]
      .filter(Boolean)
      .join(' · ');
  const delay = shipment && delayText(shipment);
  const timing = delay ? (
    <>
      <strong className={styles.delay}>{delay}</strong> {delayReason(shipment)}
    </>
  ) : (
    shipment && `Departure ${formatDay(shipment.etd)}`
  );
  const status = current ? (
    <>
      <span className={styles.dot} style={{ background: chipColors(current.color).backgroundColor }} />
      {current.status}
    </>
  ) : (
    'Awaiting first update'
  );

  return (
    <Card name="Summary">
      <dl className={styles.summary}>
        <Answer question="Current status" note={whenAndWhere}>
          {shipment && status}
        </Answer>
        <Answer question={shipment?.arrived_on ? 'Arrived' : 'Estimated arrival'} note={timing}>
          {shipment && formatDay(shipment.arrived_on ?? shipment.eta)}
        </Answer>
      </dl>
      {shipment && <Route shipment={shipment} />}
    </Card>
  );
}

function Answer({ question, note, children }: { question: string; note?: ReactNode; children?: ReactNode }) {
  return (
    <div>
      <dt>{question}</dt>
      <dd className={styles.answer}>{children ?? <span className={`skeleton ${styles.placeholder}`} />}</dd>
      <dd className={styles.note}>{note}</dd>
    </div>
  );
}
