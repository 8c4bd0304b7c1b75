import { chipColors } from '../../contract/color';
import { formatInstant } from '../../contract/instant';
import type { Tracking } from '../../contract/calls/tracking';
import { trackingTexts } from '../../i18n/tracking';
import { Card } from '../layout/Card';
import { useLanguage } from '../layout/language';
import { SharedFile } from './SharedFile';
import styles from './ShippingStatus.module.css';
import { timeZoneOf } from './time-zone';

const PLACEHOLDERS = 4;

export function ShippingStatus({ shipment, linkKey }: { shipment?: Tracking; linkKey: string | null }) {
  return (
    <Card title={trackingTexts(useLanguage()).statuses}>
      {shipment ? (
        <History shipment={shipment} linkKey={linkKey} />
      ) : (
        Array.from({ length: PLACEHOLDERS }, (_, at) => (
          <span key={at} className={`skeleton ${styles.placeholder}`} />
        ))
      )}
    </Card>
  );
}

function History({ shipment, linkKey }: { shipment: Tracking; linkKey: string | null }) {
  const language = useLanguage();
  const texts = trackingTexts(language);
  if (shipment.status_histories.length === 0) return <p className={styles.quiet}>{texts.noStatus}</p>;
  return (
    <ol>
      {shipment.status_histories.map((entry) => (
        <li key={entry.id} className={`${styles.entry} ${entry.is_expected ? styles.expected : ''}`}>
          <span className={styles.dot} style={{ color: chipColors(entry.color).backgroundColor }} />
          <h3>{entry.is_expected ? `${texts.expected}: ${entry.status}` : entry.status}</h3>
          <time className={styles.quiet} dateTime={entry.date}>
            {formatInstant(entry.date, entry.time_zone ?? timeZoneOf(shipment), language)}
          </time>
          <p>
            {[entry.shippment_detail_name, entry.port_name, entry.consignee_address]
              .filter(Boolean)
              .join(' · ')}
          </p>
          {entry.details?.map(({ name, label, text }) => (
            <p key={name} className={styles.quiet}>{`${label}: ${text}`}</p>
          ))}
          {entry.remark && <p className={styles.quiet}>{entry.remark}</p>}
          {entry.files?.map(({ file, name }) => (
            <SharedFile key={file} file={file} name={name} linkKey={linkKey} />
          ))}
        </li>
      ))}
    </ol>
  );
}
