import type { ReactNode } from 'react';
import { formatDay } from '../../contract/calendar-day';
import type { Tracking } from '../../contract/calls/tracking';
import { chipColors } from '../../contract/color';
import { formatInstant } from '../../contract/instant';
import { isLate, summaryWords } from '../../i18n/shipment-summary';
import { trackingTexts } from '../../i18n/tracking';
import { currentStatusOf, summaryOf } from '../../i18n/tracking-facts';
import { useLanguage } from '../layout/language';
import styles from './Summary.module.css';
import { timeZoneOf } from './time-zone';

/** Where is it, and when will it come. In a list of shipments it is small. */
export function Summary({ shipment, isSmall }: { shipment?: Tracking; isSmall?: boolean }) {
  const texts = trackingTexts(useLanguage());
  return (
    <dl className={`${styles.summary} ${isSmall ? styles.small : ''}`}>
      {shipment ? <CurrentStatus shipment={shipment} /> : <Answer question={texts.currentStatus} />}
      {shipment ? <Timing shipment={shipment} /> : <Answer question={texts.arrival} />}
    </dl>
  );
}

function CurrentStatus({ shipment }: { shipment: Tracking }) {
  const language = useLanguage();
  const texts = trackingTexts(language);
  const current = currentStatusOf(shipment);
  if (!current) return <Answer question={texts.currentStatus}>{texts.awaitingUpdate}</Answer>;

  // The day is left out where the other answer is that same day.
  const { kind, day } = summaryOf(shipment);
  const repeated = kind === 'arrived' || kind === 'delivered' ? `${formatDay(day ?? '', language)}, ` : '';
  const when = formatInstant(current.date, current.time_zone ?? timeZoneOf(shipment), language);
  const note = [when.startsWith(repeated) ? when.slice(repeated.length) : when, current.port_name];
  return (
    <Answer question={texts.currentStatus} note={note.filter(Boolean).join(' · ')}>
      <span className={styles.dot} style={{ background: chipColors(current.color).backgroundColor }} />
      {current.status}
    </Answer>
  );
}

function Timing({ shipment }: { shipment: Tracking }) {
  const summary = summaryOf(shipment);
  const { question, answer, note } = summaryWords(summary, useLanguage());
  const lateNote = (
    <>
      <strong className={styles.delay}>{note}</strong> {summary.reason}
    </>
  );
  return (
    <Answer question={question} note={isLate(summary) ? lateNote : note}>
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
