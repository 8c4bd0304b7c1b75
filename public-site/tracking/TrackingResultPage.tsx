import { useSnackbar } from 'notistack';
import { useEffect, type MouseEvent } from 'react';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { withQuery } from '../../contract/api-address';
import type { TrackingResult } from '../../contract/calls/tracking';
import { PATHS, trackingPath } from '../../contract/paths';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { headlineOf } from '../../i18n/shipment-update';
import { trackingTexts } from '../../i18n/tracking';
import { numberOf } from '../../i18n/tracking-facts';
import { searchTexts } from '../../i18n/tracking-search';
import { failureText } from '../api/failure-text';
import { useSettings } from '../api/settings';
import { usePublicCall } from '../api/use-public-call';
import lighthouse from '../artwork/lighthouse.svg';
import { Card } from '../layout/Card';
import { Frame } from '../layout/Frame';
import { Glyph } from '../layout/Glyph';
import { useAskedLanguage, useLanguage, usePageLanguage } from '../layout/language';
import { LanguageSwitch } from '../layout/LanguageSwitch';
import { usePageMeta } from '../layout/use-page-meta';
import { drawingFor, Illustration } from './Illustration';
import { lookUpOf, trackingQueryOf, type LookUp } from './look-up';
import { Matches } from './Matches';
import { Route } from './Route';
import { RouteMap } from './RouteMap';
import { SharedDocuments } from './SharedDocuments';
import { ShippingInformation } from './ShippingInformation';
import { ShippingStatus } from './ShippingStatus';
import { StepsToCome } from './StepsToCome';
import { Summary } from './Summary';
import { TrackingBox } from './TrackingBox';
import styles from './TrackingResultPage.module.css';
import { useFocusOnAnswer } from './use-focus-on-answer';
import { useVisit } from './use-visit';
import { useWayBack } from './use-way-back';

export function TrackingResultPage() {
  const [query] = useSearchParams();
  const { number, linkKey } = lookUpOf(query);
  return number || linkKey ? <Result query={query} /> : <Navigate to={PATHS.trackingSearch} replace />;
}

function Result({ query }: { query: URLSearchParams }) {
  const lookUp = lookUpOf(query);
  const { number, match } = lookUp;
  const { enqueueSnackbar } = useSnackbar();
  const navigate = useNavigate();
  const lang = useAskedLanguage();
  const wayBack = useWayBack()?.to;
  const { data: shipment, error } = usePublicCall<TrackingResult>(
    PUBLIC_CALLS.tracking,
    trackingQueryOf(query),
    useVisit(),
  );
  const language = usePageLanguage(shipment?.language);
  const texts = trackingTexts(language);
  const result = useFocusOnAnswer(shipment ?? error);

  usePageMeta({
    title: number || (shipment && numberOf(shipment)) || texts.yourShipment,
    description: shipment && headlineOf(shipment),
    isPrivate: true,
    status: error?.status,
    language,
  });

  useEffect(() => {
    if (shipment) enqueueSnackbar(trackingTexts(language).found, { variant: 'success' });
    // A link may name a place in the list of matches that is gone by now.
    if (error?.status === 404 && match && number)
      void navigate(trackingPath(number, undefined, lang), { replace: true });
    if (!error || error.status === 404) return;
    enqueueSnackbar(failureText(error, language), { variant: 'error' });
    void navigate(wayBack ?? withQuery(PATHS.trackingSearch, { lang }), { replace: true, state: { number } });
  }, [shipment, error, number, match, lang, language, wayBack, enqueueSnackbar, navigate]);

  return (
    <Frame language={language}>
      <Hero number={number} />
      <section
        ref={result}
        tabIndex={-1}
        aria-label={texts.result}
        className={`container ${styles.body}`}
        aria-busy={!shipment && !error}
      >
        {error?.status === 404 ? (
          <Card>
            <Illustration picture={lighthouse} caption={texts.notFound} />
            <p className={styles.advice}>
              <NotFoundAdvice lookUp={lookUp} />
            </p>
          </Card>
        ) : error ? (
          // Seen only without JavaScript, which would have gone back to the search.
          <Card>
            <Illustration picture={lighthouse} caption={failureText(error, language)} />
          </Card>
        ) : (
          <Cards lookUp={lookUp} shipment={shipment} />
        )}
      </section>
    </Frame>
  );
}

function Hero({ number }: { number: string }) {
  const { company, setting } = useSettings();
  const language = useLanguage();
  const wayBack = useWayBack();
  const navigate = useNavigate();

  // Going back in the history finds the list where it was left.
  function goBack(event: MouseEvent) {
    event.preventDefault();
    void navigate(-1);
  }

  return (
    <section className={styles.hero}>
      <div className="container">
        <div className={styles.tools}>
          {wayBack && (
            <Link
              to={wayBack.to}
              onClick={wayBack.isPreviousPage ? goBack : undefined}
              className={styles.back}
            >
              <Glyph name="arrow" size={16} />
              {trackingTexts(language).allShipments}
            </Link>
          )}
          <LanguageSwitch />
        </div>
        <div>
          <h1>{searchTexts(language).heading}</h1>
          <p>{setting('company_tagline') ?? company}</p>
        </div>
        <TrackingBox number={number} />
      </div>
    </section>
  );
}

function Cards({ lookUp: { number, linkKey }, shipment }: { lookUp: LookUp; shipment?: TrackingResult }) {
  const texts = trackingTexts(useLanguage());
  return (
    <>
      {shipment && <Matches typed={number} shipment={shipment} />}
      <div className={`${styles.cards} ${styles.top}`}>
        <Card name={texts.summary}>
          <Summary shipment={shipment} />
          {shipment && <Route shipment={shipment} />}
        </Card>
        {shipment?.has_map === 1 && (
          <RouteMap
            shipment={shipment}
            query={linkKey ? { key: linkKey } : { id: number, ref: shipment.ref }}
          />
        )}
      </div>
      <SharedDocuments shipment={shipment} linkKey={linkKey} />
      <div className={styles.cards}>
        <ShippingInformation shipment={shipment} />
        <div className={styles.column}>
          <StepsToCome shipment={shipment} />
          <ShippingStatus shipment={shipment} linkKey={linkKey} />
        </div>
      </div>
      {!shipment?.has_map && <Illustration picture={drawingFor(shipment)} caption={texts.caption} />}
    </>
  );
}

function NotFoundAdvice({ lookUp: { number, ref, linkKey } }: { lookUp: LookUp }) {
  const texts = trackingTexts(useLanguage());
  const lang = useAskedLanguage();
  if (linkKey) return texts.deadLink;
  return ref ? (
    <>
      {texts.cannotShow} <Link to={trackingPath(number, undefined, lang)}>{texts.lookUpAgain(number)}</Link>.
    </>
  ) : (
    <>
      {texts.noneHas} <strong>{number}</strong>. {texts.checkNumber}
    </>
  );
}
