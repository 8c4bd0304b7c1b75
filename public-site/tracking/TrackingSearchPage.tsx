import { useLocation } from 'react-router-dom';
import { isObject } from '../../contract/envelope';
import { useSettings } from '../api/settings';
import { usePageMeta } from '../layout/use-page-meta';
import { TrackingBox } from './TrackingBox';
import styles from './TrackingSearchPage.module.css';

const TIPS = {
  'By B/L number':
    'It stands at the top of your bill of lading or air waybill. Spaces, dashes and capitals make no difference.',
  'By invoice number':
    'Type the whole number from the commercial invoice. If it travels in several shipments, you choose among them.',
  'Share the answer':
    'The result has an address of its own. Send it on, and it opens with the latest status.',
};

export function TrackingSearchPage() {
  const { setting } = useSettings();
  usePageMeta({ title: 'Track Your Shipping', description: setting('description_tracking') });
  // A look-up that failed comes back with its number, so that it need not be typed again.
  const state: unknown = useLocation().state;
  return (
    <>
      <section className={styles.hero}>
        <h1>Track Your Shipping</h1>
        <p>{setting('company_tagline')}</p>
        <TrackingBox number={isObject(state) ? String(state.number) : undefined} />
      </section>
      <ul className={`container ${styles.tips}`}>
        {Object.entries(TIPS).map(([title, text]) => (
          <li key={title}>
            <h2>{title}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </>
  );
}
