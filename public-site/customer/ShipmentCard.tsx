import { Link, useLocation } from 'react-router-dom';
import type { CustomerShipment } from '../../contract/calls/customers';
import { privateTrackingPath } from '../../contract/paths';
import { customerTexts } from '../../i18n/customer-page';
import { numberOf, routeOf } from '../../i18n/tracking-facts';
import { Glyph } from '../layout/Glyph';
import { useLanguage } from '../layout/language';
import { SharedFile } from '../tracking/SharedFile';
import { Summary } from '../tracking/Summary';
import styles from './CustomerPage.module.css';

const MOST_NUMBERS = 5;
const MOST_DOCUMENTS = 3;

/** One shipment in a customer's list. All of the card leads to its tracking page, but for its documents. */
export function ShipmentCard({ shipment, customer }: { shipment: CustomerShipment; customer: string }) {
  const language = useLanguage();
  const texts = customerTexts(language);
  const { pathname, search } = useLocation();
  const { po_numbers, invoices, documents = [], shipper_name, consignee_name } = shipment;
  const key = new URL(shipment.share_url).searchParams.get('key') ?? '';

  function listed(label: string, numbers: readonly string[]) {
    const more = numbers.length > MOST_NUMBERS ? ` ${texts.andMore(numbers.length - MOST_NUMBERS)}` : '';
    return (
      numbers.length > 0 && (
        <p>
          {`${label}: `}
          <b>{numbers.slice(0, MOST_NUMBERS).join(', ')}</b>
          {more}
        </p>
      )
    );
  }

  return (
    <li className={styles.card}>
      <h3>
        <Link to={privateTrackingPath(key, language)} state={{ customerPage: pathname + search, language }}>
          {numberOf(shipment) ?? texts.noNumber}
          <Glyph name="arrow" />
        </Link>
      </h3>
      <div className={styles.facts}>
        {listed('PO', po_numbers)}
        {listed(
          'Invoice',
          invoices.map(({ invoice }) => invoice),
        )}
        <p>{[shipper_name, consignee_name].find((name) => name !== customer)}</p>
        <p>{routeOf(shipment)}</p>
      </div>
      <Summary shipment={shipment} isSmall />
      {documents.length > 0 && (
        <div className={styles.documents}>
          {documents.slice(0, MOST_DOCUMENTS).map(({ file, name }, at) => (
            <SharedFile key={at} file={file} name={name} linkKey={key} />
          ))}
          {documents.length > MOST_DOCUMENTS && texts.andMore(documents.length - MOST_DOCUMENTS)}
        </div>
      )}
    </li>
  );
}
