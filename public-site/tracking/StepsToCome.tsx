import type { Tracking } from '../../contract/calls/tracking';
import { trackingTexts } from '../../i18n/tracking';
import { Card } from '../layout/Card';
import { useLanguage } from '../layout/language';
import styles from './StepsToCome.module.css';

/** What has yet to happen. It has no dates, since the summary gives the one that is known. */
export function StepsToCome({ shipment }: { shipment?: Tracking }) {
  const texts = trackingTexts(useLanguage());
  if (!shipment?.steps_to_come?.length) return null;
  return (
    <Card title={texts.stillToCome}>
      <ol className={styles.steps}>
        {shipment.steps_to_come.map(({ step, status }) => (
          <li key={step}>{status}</li>
        ))}
      </ol>
    </Card>
  );
}
