import { Link } from 'react-router-dom';
import { formatDay } from '../../contract/calendar-day';
import { fold } from '../../contract/folding';
import { trackingPath } from '../../contract/paths';
import type { TrackingResult } from '../../contract/calls/tracking';
import { Card } from '../layout/Card';
import styles from './Matches.module.css';

/** The shipments that share a number, to choose from, and the number that was found if it is not the one typed. */
export function Matches({ typed, shipment }: { typed: string; shipment: TrackingResult }) {
  const { matches = [], ref: chosen } = shipment;
  const differs = (number?: string) => number !== undefined && fold(number) !== fold(typed);
  const found = matches.find(({ ref }) => ref === chosen)?.number;
  const notice = differs(found) && (
    <p className={styles.notice}>
      You asked for <strong>{typed}</strong>. This is the shipment with the number <strong>{found}</strong>.
    </p>
  );
  if (matches.length < 2) return notice && <Card name="Number found">{notice}</Card>;

  return (
    <Card title={`This number is on ${matches.length} shipments`}>
      <ul className={styles.matches}>
        {matches.map(({ bl, etd, eta, status, ref, number }, at) => (
          <li key={at}>
            <Link to={trackingPath(typed, ref)} aria-current={ref === chosen || undefined} preventScrollReset>
              <strong>{[bl, status].filter(Boolean).join(' · ') || `Shipment ${at + 1}`}</strong>
              {[etd, eta].flatMap((day) => (day ? formatDay(day) : [])).join(' to ')}
              {differs(number) && number !== bl && <span>Written as {number}</span>}
            </Link>
          </li>
        ))}
      </ul>
      {notice}
    </Card>
  );
}
