import type { ReactNode } from 'react';
import { chipColors } from '../../contract/color';
import { formatInstant } from '../../contract/instant';
import type { Tracking } from '../../contract/calls/tracking';
import { currentStatusOf, summaryOf } from '../../i18n/tracking-facts';
import { summaryWords } from '../../i18n/shipment-summary';
import { Card } from '../layout/Card';
import { Route } from './Route';
import styles from './Summary.module.css';
import { timeZoneOf } from './time-zone';

/** Where is it, and when will it come. */
export function Summary({ shipment }: { shipment?: Tracking }) {
  return (
    <Card name="Summary">
      <dl className={styles.summary}>
        {shipment ? <CurrentStatus shipment={shipment} /> : <Answer question="Current status" />}
        {shipment ? <Timing shipment={shipment} /> : <Answer question="Arrival" />}
      </dl>
      {shipment && <Route shipment={shipment} />}
    </Card>
  );
}

function CurrentStatus({ shipment }: { shipment: Tracking }) {
  const current = currentStatusOf(shipment);
  if (!current) return <Answer question="Current status">Awaiting first update</Answer>;
  const when = formatInstant(current.date, current.time_zone ?? timeZoneOf(shipment));
  return (
    <Answer question="Current status" note={[when, current.port_name].filter(Boolean).join(' · ')}>
      <span className={styles.dot} style={{ background: chipColors(current.color).backgroundColor }} />
      {current.status}
    </Answer>
  );
}

function Timing({ shipment }: { shipment: Tracking }) {
  const summary = summaryOf(shipment);
  const { question, answer, note } = summaryWords(summary);
  const isLate = summary.kind === 'overdue' || (summary.days_late ?? 0) > 0;
  const lateNote = (
    <>
      <strong className={styles.delay}>{note}</strong> {summary.reason}
    </>
  );
  return (
    <Answer question={question} note={isLate ? lateNote : note}>
      {answer}
    </Answer>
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
