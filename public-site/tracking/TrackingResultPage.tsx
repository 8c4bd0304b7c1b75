import { useSnackbar } from 'notistack';
import { useEffect, useRef } from 'react';
import { Link, Navigate, useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { PATHS, trackingPath } from '../../contract/paths';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import type { TrackingResult } from '../../contract/calls/tracking';
import { numberOf } from '../../i18n/tracking-facts';
import { headlineOf } from '../../i18n/shipment-summary';
import { failureText } from '../api/failure-text';
import { useSettings } from '../api/settings';
import { usePublicCall } from '../api/use-public-call';
import lighthouse from '../artwork/lighthouse.svg';
import voyage from '../artwork/voyage.svg';
import { usePageMeta } from '../layout/use-page-meta';
import { Card } from '../layout/Card';
import { Matches } from './Matches';
import { SharedDocuments } from './SharedDocuments';
import { ShippingInformation } from './ShippingInformation';
import { ShippingStatus } from './ShippingStatus';
import { Summary } from './Summary';
import { TrackingBox } from './TrackingBox';
import styles from './TrackingResultPage.module.css';
import { useVisit } from './use-visit';

/** What the address asks for: a number, perhaps with one of its matches, or the key of a private link. */
interface LookUp {
  number: string;
  ref: string | null;
  match: string | null;
  linkKey: string | null;
}

export function TrackingResultPage() {
  const [query] = useSearchParams();
  const lookUp: LookUp = {
    number: query.get('id')?.trim() ?? '',
    ref: query.get('ref'),
    match: query.get('match'),
    linkKey: query.get('key'),
  };
  return lookUp.number || lookUp.linkKey ? (
    <Result lookUp={lookUp} />
  ) : (
    <Navigate to={PATHS.trackingSearch} replace />
  );
}

function Result({ lookUp }: { lookUp: LookUp }) {
  const { number, ref, match, linkKey } = lookUp;
  const { company, setting } = useSettings();
  const { enqueueSnackbar } = useSnackbar();
  const navigate = useNavigate();
  const { data: shipment, error } = usePublicCall<TrackingResult>(
    PUBLIC_CALLS.tracking,
    linkKey ? { key: linkKey } : { id: number, ref, match },
    useVisit(),
  );
  const result = useFocusOnAnswer(shipment ?? error);

  usePageMeta({
    title: number || (shipment && numberOf(shipment)) || 'Your shipment',
    description: shipment && headlineOf(shipment),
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

      <section
        ref={result}
        tabIndex={-1}
        aria-label="Tracking result"
        className={`container ${styles.body}`}
        aria-busy={!shipment && !error}
      >
        {error?.status === 404 ? (
          <Card>
            <Illustration picture={lighthouse} caption="Shipping Not Found" />
            <p className={styles.advice}>
              <NotFoundAdvice lookUp={lookUp} />
            </p>
          </Card>
        ) : error ? (
          // Seen only without JavaScript, which would have gone back to the search.
          <Card>
            <Illustration picture={lighthouse} caption={failureText(error)} />
          </Card>
        ) : (
          <>
            {shipment && <Matches typed={number} shipment={shipment} />}
            <Summary shipment={shipment} />
            <SharedDocuments shipment={shipment} linkKey={linkKey} />
            <div className={styles.cards}>
              <ShippingInformation shipment={shipment} />
              <ShippingStatus shipment={shipment} linkKey={linkKey} />
            </div>
            <Illustration picture={voyage} caption="Find The Fast Ways" />
          </>
        )}
      </section>
    </>
  );
}

/** Takes a keyboard or a screen reader to the answer of a search. A page that is opened directly starts at its top. */
function useFocusOnAnswer(answer: unknown) {
  const target = useRef<HTMLElement>(null);
  const isOpenedDirectly = useLocation().key === 'default';
  useEffect(() => {
    if (answer && !isOpenedDirectly) target.current?.focus({ preventScroll: true });
  }, [answer, isOpenedDirectly]);
  return target;
}

function NotFoundAdvice({ lookUp: { number, ref, linkKey } }: { lookUp: LookUp }) {
  if (linkKey)
    return 'This link no longer works. Ask us for a new one, or track by your B/L or invoice number.';
  return ref ? (
    <>
      The shipment that this link is for cannot be shown.{' '}
      <Link to={trackingPath(number)}>Look up {number} again</Link>.
    </>
  ) : (
    <>
      No shipment has the number <strong>{number}</strong>. Check that it is complete. A new booking shows
      here once we have published it.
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
