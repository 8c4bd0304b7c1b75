import { formatDay } from '../../contract/calendar-day';
import type { Tracking } from '../../contract/tracking';
import { Glyph } from '../layout/Glyph';
import styles from './Route.module.css';

/** From where to where, and how far along. A shipment without ports has none. */
export function Route({ shipment }: { shipment: Tracking }) {
  const { origin_port_name: from, destination_port_name: to, progress, etd, eta, arrived_on } = shipment;
  if (!from && !to) return null;
  const share = `${Math.round((progress ?? 0) * 100)}%`;

  return (
    <div className={styles.route}>
      <div
        className={styles.track}
        role="img"
        aria-label={progress === 1 ? 'Arrived' : `About ${share} of the way`}
      >
        {typeof progress === 'number' && (
          <span style={{ width: share }}>
            <Glyph name="arrow" size={28} />
          </span>
        )}
      </div>
      <p>
        <strong>{from ?? 'Origin'}</strong> {formatDay(etd)}
      </p>
      <p>
        <strong>{to ?? 'Destination'}</strong>{' '}
        {arrived_on ? `Arrived ${formatDay(arrived_on)}` : formatDay(eta)}
      </p>
    </div>
  );
}
