import type { Tracking } from '../../contract/calls/tracking';
import { trackingTexts } from '../../i18n/tracking';
import { Card } from '../layout/Card';
import { useLanguage } from '../layout/language';
import { SharedFile } from './SharedFile';
import styles from './ShippingInformation.module.css';

/** The documents that staff have shared. Only a private link brings any. */
export function SharedDocuments({ shipment, linkKey }: { shipment?: Tracking; linkKey: string | null }) {
  const texts = trackingTexts(useLanguage());
  if (!shipment?.documents?.length) return null;
  return (
    <Card title={texts.documents}>
      <dl>
        {shipment.documents.map(({ kind, file, name }, at) => (
          <div key={at} className={styles.line}>
            <dt>{kind}</dt>
            <dd>
              <SharedFile file={file} name={name} linkKey={linkKey} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
