import { Link } from 'react-router-dom';
import { formatDay } from '../../contract/calendar-day';
import { trackingPath } from '../../contract/paths';
import type { TrackingMatch } from '../../contract/tracking';
import { Card } from '../layout/Card';
import styles from './Matches.module.css';

/** The shipments that share a number, to choose from. */
export function Matches({
  number,
  matches,
  chosen,
}: {
  number: string;
  matches: readonly TrackingMatch[];
  chosen: number;
}) {
  return (
    <Card title={`This number is on ${matches.length} shipments`}>
      <ul className={styles.matches}>
        {matches.map(({ bl, etd, eta, status }, at) => (
          <li key={at}>
            <Link to={trackingPath(number, at)} aria-current={at === chosen || undefined} preventScrollReset>
              <strong>{[bl, status].filter(Boolean).join(' · ') || `Shipment ${at + 1}`}</strong>
              {formatDay(etd)} to {formatDay(eta)}
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
