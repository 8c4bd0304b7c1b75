import type { Tracking } from '../../contract/calls/tracking';
import { Card } from '../layout/Card';
import { SharedFile } from './SharedFile';
import styles from './ShippingInformation.module.css';

/** The documents that staff have shared. Only a private link brings any. */
export function SharedDocuments({ shipment, linkKey }: { shipment?: Tracking; linkKey: string | null }) {
  if (!shipment?.documents?.length) return null;
  return (
    <Card title="Documents">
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
