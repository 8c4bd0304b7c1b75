import { useState } from 'react';
import { Link } from 'react-router-dom';
import { apiAddress } from '../../contract/api-address';
import type { CustomerPage as Answer } from '../../contract/calls/customers';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { customerTexts } from '../../i18n/customer-page';
import { failureText } from '../api/failure-text';
import { usePublicCall } from '../api/use-public-call';
import lighthouse from '../artwork/lighthouse.svg';
import { Card } from '../layout/Card';
import { Frame } from '../layout/Frame';
import { Glyph } from '../layout/Glyph';
import { useLanguage, usePageLanguage } from '../layout/language';
import { LanguageSwitch } from '../layout/LanguageSwitch';
import { Skeletons } from '../layout/Section';
import { usePageMeta } from '../layout/use-page-meta';
import { Illustration } from '../tracking/Illustration';
import { TrackingBox } from '../tracking/TrackingBox';
import page from '../tracking/TrackingResultPage.module.css';
import { useFocusOnAnswer } from '../tracking/use-focus-on-answer';
import { useVisit } from '../tracking/use-visit';
import styles from './CustomerPage.module.css';
import { SearchBox } from './SearchBox';
import { ShipmentList } from './ShipmentList';
import { useListAddress } from './use-list-address';

/** All the shipments of one shipper or consignee, for whoever has its link. */
export function CustomerPage() {
  const { query } = useListAddress();
  const { data, error } = usePublicCall<Answer>(PUBLIC_CALLS.customer, query, useVisit());
  const isDead = error?.status === 404 || query.key === '';

  // The name and the language stay while another page of the list loads.
  const [known, setKnown] = useState(data);
  if ((data || isDead) && known !== data) setKnown(data);
  const language = usePageLanguage(known?.language);
  const texts = customerTexts(language);
  const result = useFocusOnAnswer(data ?? error);
  usePageMeta({
    title: texts.yourShipments,
    description: data?.name,
    isPrivate: true,
    status: isDead ? 404 : error?.status,
    language,
  });

  return (
    <Frame language={language}>
      <section className={page.hero}>
        <div className="container">
          <div className={page.tools}>
            <LanguageSwitch />
          </div>
          <div>
            <h1>{texts.yourShipments}</h1>
            <p className={styles.name}>{known?.name}</p>
          </div>
          {isDead ? <TrackingBox /> : <SearchBox />}
        </div>
      </section>
      <section
        ref={result}
        tabIndex={-1}
        aria-label={texts.shipments}
        className={`container ${page.body}`}
        aria-busy={!data && !error}
      >
        {!isDead && <Toolbar />}
        {error ? (
          <Card>
            <Illustration
              picture={lighthouse}
              caption={isDead ? texts.deadLink : failureText(error, language)}
            />
            {isDead && <p className={page.advice}>{texts.askForNewLink}</p>}
          </Card>
        ) : data ? (
          <ShipmentList {...data} />
        ) : (
          // A page of full length lets the browser return to its place after Back.
          <Skeletons count={20} list={styles.list} item={styles.placeholder} />
        )}
      </section>
    </Frame>
  );
}

function Toolbar() {
  const lang = useLanguage();
  const texts = customerTexts(lang);
  const { query, pathWith } = useListAddress();
  return (
    <div className={styles.toolbar}>
      <nav aria-label={texts.lists}>
        {([undefined, 1] as const).map((closed) => (
          <Link
            key={closed ?? 0}
            to={pathWith({ closed, search: undefined })}
            aria-current={(!query.search && query.closed === closed) || undefined}
          >
            {closed ? texts.closed : texts.current}
          </Link>
        ))}
      </nav>
      <a
        href={apiAddress(PUBLIC_CALLS.customerExport, { key: query.key, format: 'xlsx', lang })}
        aria-label={texts.download}
        title={texts.download}
      >
        <Glyph name="download" />
        Excel
      </a>
    </div>
  );
}
