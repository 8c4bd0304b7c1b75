import type { ReactNode } from 'react';
import { formatDay } from '../../contract/calendar-day';
import { chipColors } from '../../contract/color';
import { formatInstant } from '../../contract/instant';
import type { Tracking } from '../../contract/tracking';
import { Card } from '../layout/Card';
import styles from './Summary.module.css';
import { timeZoneOf } from './time-zone';

/** Where is it, and when will it come. */
export function Summary({ shipment }: { shipment?: Tracking }) {
  const [current] = shipment?.status_histories ?? [];
  const whenAndWhere =
    shipment &&
    current &&
    [formatInstant(current.date, timeZoneOf(shipment)), current.port_name].filter(Boolean).join(' · ');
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
        <Answer question="Estimated arrival" note={shipment && `Departure ${formatDay(shipment.etd)}`}>
          {shipment && formatDay(shipment.eta)}
        </Answer>
      </dl>
    </Card>
  );
}

function Answer({ question, note, children }: { question: string; note?: string; children?: ReactNode }) {
  return (
    <div>
      <dt>{question}</dt>
      <dd className={styles.answer}>{children ?? <span className={`skeleton ${styles.placeholder}`} />}</dd>
      <dd className={styles.note}>{note}</dd>
    </div>
  );
}
