import { useSnackbar } from 'notistack';
import { useEffect } from 'react';
import { Navigate, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { formatDay } from '../../contract/calendar-day';
import { PATHS, trackingPath } from '../../contract/paths';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { numberOf } from '../../contract/shipment-news';
import type { TrackingResult } from '../../contract/tracking';
import { failureText } from '../api/failure-text';
import { useSettings } from '../api/settings';
import { usePublicCall } from '../api/use-public-call';
import lighthouse from '../artwork/lighthouse.svg';
import voyage from '../artwork/voyage.svg';
import { usePageMeta } from '../layout/use-page-meta';
import { Card } from '../layout/Card';
import { Matches } from './Matches';
import { ShippingInformation } from './ShippingInformation';
import { ShippingStatus } from './ShippingStatus';
import { Summary } from './Summary';
import { TrackingBox } from './TrackingBox';
import styles from './TrackingResultPage.module.css';

export function TrackingResultPage() {
  const [query] = useSearchParams();
  const [number, linkKey] = [query.get('id')?.trim() ?? '', query.get('key')];
  return number || linkKey ? (
    <Result number={number} linkKey={linkKey} match={query.get('match')} />
  ) : (
    <Navigate to={PATHS.trackingSearch} replace />
  );
}

function Result({
  number,
  linkKey,
  match,
}: {
  number: string;
  linkKey: string | null;
  match: string | null;
}) {
  const [{ company, setting }, { enqueueSnackbar }, navigate] = [useSettings(), useSnackbar(), useNavigate()];
  const { data: shipment, error } = usePublicCall<TrackingResult>(
    PUBLIC_CALLS.tracking,
    linkKey ? { key: linkKey } : { id: number, match },
    useLocation().key,
  );

  const status = shipment?.status_histories[0]?.status;
  const description = shipment && [status, `ETA ${formatDay(shipment.eta)}`].filter(Boolean).join(' · ');
  usePageMeta({
    title: number || (shipment && numberOf(shipment)) || 'Your shipment',
    description,
    isPrivate: true,
    status: error?.status,
  });

  useEffect(() => {
    if (shipment) enqueueSnackbar('Shippment berhasil ditemukan', { variant: 'success' });
    // A link may name a place in the list of matches that is gone by now.
    if (error?.status === 404 && match && number) void navigate(trackingPath(number), { replace: true });
    if (!error || error.status === 404) return;
    enqueueSnackbar(failureText(error), { variant: 'error' });
    void navigate(PATHS.trackingSearch, { replace: true, state: { number } });
  }, [shipment, error, number, match, enqueueSnackbar, navigate]);

  return (
    <>
      <section className={styles.hero}>
        <div className="container">
          <div>
            <h1>Track Your Shipping</h1>
            <p>{setting('company_tagline') ?? company}</p>
          </div>
          <TrackingBox number={number} />
        </div>
      </section>

      <div className={`container ${styles.body}`} aria-busy={!shipment && !error}>
        {error?.status === 404 ? (
          <Card>
            <Illustration picture={lighthouse} caption="Shipping Not Found" />
            <p className={styles.advice}>
              {linkKey ? (
                'This link no longer works. Ask us for a new one, or track by your B/L or invoice number.'
              ) : (
                <>
                  No shipment has the number <strong>{number}</strong>. Check that it is complete. A new
                  booking shows here once we have published it.
                </>
              )}
            </p>
          </Card>
        ) : error ? (
          // Seen only without JavaScript, which would have gone back to the search.
          <Card>
            <Illustration picture={lighthouse} caption={failureText(error)} />
          </Card>
        ) : (
          <>
            {shipment?.matches && shipment.matches.length > 1 && (
              <Matches number={number} matches={shipment.matches} chosen={Number(match)} />
            )}
            <Summary shipment={shipment} />
            <div className={styles.cards}>
              <ShippingInformation shipment={shipment} />
              <ShippingStatus shipment={shipment} linkKey={linkKey} />
            </div>
            <Illustration picture={voyage} caption="Find The Fast Ways" />
          </>
        )}
      </div>
    </>
  );
}

function Illustration({ picture, caption }: { picture: string; caption: string }) {
  return (
    <figure className={styles.illustration}>
      <img src={picture} loading="lazy" alt="" width={480} height={260} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
