import { apiAddress, type Query } from '../../contract/api-address';
import type { Tracking } from '../../contract/calls/tracking';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { trackingTexts } from '../../i18n/tracking';
import { useLanguage } from '../layout/language';
import styles from './Illustration.module.css';

/** The map that the server draws. `query` is the one that found the shipment. */
export function RouteMap({ shipment, query }: { shipment: Tracking; query: Query }) {
  const lang = useLanguage();
  const texts = trackingTexts(lang);
  return (
    <figure className={styles.map}>
      <img
        src={apiAddress(PUBLIC_CALLS.map, { ...query, lang })}
        alt={texts.mapOf(shipment.origin_port_name ?? '', shipment.destination_port_name ?? '')}
        width={480}
        height={300}
      />
      <figcaption>
        <strong>{texts.caption}</strong> {texts.schematicHint}
      </figcaption>
    </figure>
  );
}
