import type { Tracking } from '../../contract/calls/tracking';
import { trackingTexts } from '../../i18n/tracking';
import { summaryOf } from '../../i18n/tracking-facts';
import { Glyph } from '../layout/Glyph';
import { useLanguage } from '../layout/language';
import styles from './Route.module.css';

/** From where to where, and how far along. A shipment without ports has none. */
export function Route({ shipment }: { shipment: Tracking }) {
  const texts = trackingTexts(useLanguage());
  const { origin_port_name: from, destination_port_name: to } = shipment;
  if (!from && !to) return null;
  const { progress } = summaryOf(shipment);

  return (
    <div className={styles.route}>
      <div className={styles.track} role="img" aria-label={progressInWords(progress, texts)}>
        {progress !== null && (
          <span style={{ width: percent(progress) }}>
            <Glyph name={progress === 1 ? 'check' : 'arrow'} size={28} />
          </span>
        )}
      </div>
      <p>
        {texts.origin} <strong>{from}</strong>
      </p>
      <p>
        {texts.destination} <strong>{to}</strong>
      </p>
    </div>
  );
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

function progressInWords(progress: number | null, texts: ReturnType<typeof trackingTexts>): string {
  if (progress === null) return texts.notUnderWay;
  if (progress === 0) return texts.atOrigin;
  return progress === 1 ? texts.atDestination : texts.partOfTheWay(percent(progress));
}
