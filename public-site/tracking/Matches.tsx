import { Link } from 'react-router-dom';
import { formatDay } from '../../contract/calendar-day';
import { fold } from '../../contract/folding';
import { trackingPath } from '../../contract/paths';
import type { TrackingResult } from '../../contract/calls/tracking';
import { trackingTexts } from '../../i18n/tracking';
import { Card } from '../layout/Card';
import { useAskedLanguage, useLanguage } from '../layout/language';
import styles from './Matches.module.css';

/** The shipments that share a number, to choose from, and the number that was found if it is not the one typed. */
export function Matches({ typed, shipment }: { typed: string; shipment: TrackingResult }) {
  const language = useLanguage();
  const lang = useAskedLanguage();
  const texts = trackingTexts(language);
  const { matches = [], ref: chosen } = shipment;
  const differs = (number?: string) => number !== undefined && fold(number) !== fold(typed);
  const found = matches.find(({ ref }) => ref === chosen)?.number;
  const notice = differs(found) && (
    <p className={styles.notice}>
      {texts.youAskedFor} <strong>{typed}</strong>. {texts.thisOneHas} <strong>{found}</strong>.
    </p>
  );
  if (matches.length < 2) return notice && <Card name={texts.numberFound}>{notice}</Card>;

  return (
    <Card title={texts.sharedNumber(matches.length)}>
      <ul className={styles.matches}>
        {matches.map(({ bl, etd, eta, status, ref, number }, at) => (
          <li key={at}>
            <Link
              to={trackingPath(typed, ref, lang)}
              aria-current={ref === chosen || undefined}
              preventScrollReset
            >
              <strong>{[bl, status].filter(Boolean).join(' · ') || `${texts.shipment} ${at + 1}`}</strong>
              {[etd, eta].flatMap((day) => (day ? formatDay(day, language) : [])).join(` ${texts.until} `)}
              {differs(number) && number !== bl && <span>{`${texts.writtenAs} ${number}`}</span>}
            </Link>
          </li>
        ))}
      </ul>
      {notice}
    </Card>
  );
}
