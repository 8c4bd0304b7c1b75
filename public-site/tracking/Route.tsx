import type { Tracking } from '../../contract/calls/tracking';
import { summaryOf } from '../../i18n/tracking-facts';
import { Glyph } from '../layout/Glyph';
import styles from './Route.module.css';

/** From where to where, and how far along. A shipment without ports has none. */
export function Route({ shipment }: { shipment: Tracking }) {
  const { origin_port_name: from, destination_port_name: to } = shipment;
  if (!from && !to) return null;
  const { progress } = summaryOf(shipment);

  return (
    <div className={styles.route}>
      <div className={styles.track} role="img" aria-label={progressInWords(progress)}>
        {progress !== null && (
          <span style={{ width: percent(progress) }}>
            <Glyph name={progress === 1 ? 'check' : 'arrow'} size={28} />
          </span>
        )}
      </div>
      <p>
        Origin <strong>{from}</strong>
      </p>
      <p>
        Destination <strong>{to}</strong>
      </p>
    </div>
  );
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

function progressInWords(progress: number | null): string {
  if (progress === null) return 'Not under way';
  if (progress === 0) return 'At the origin';
  return progress === 1 ? 'At the destination' : `About ${percent(progress)} of the way`;
}
