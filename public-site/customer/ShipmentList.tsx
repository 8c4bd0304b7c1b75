import { Link } from 'react-router-dom';
import type { CustomerPage, CustomerShipment } from '../../contract/calls/customers';
import { RECENT_DAYS } from '../../contract/limits';
import { customerTexts } from '../../i18n/customer-page';
import { useLanguage } from '../layout/language';
import styles from './CustomerPage.module.css';
import { ShipmentCard } from './ShipmentCard';
import { useListAddress } from './use-list-address';

/** One page of a customer's shipments, the open ones under one heading and the closed ones under another. */
export function ShipmentList({ name, result, total_data, total_open, pagesize }: CustomerPage) {
  const texts = customerTexts(useLanguage());
  const { query, pathWith } = useListAddress();
  const { search, closed, current_page: page = 1 } = query;
  const last = Math.ceil(total_data / pagesize);
  const open = Math.max(0, total_open - (page - 1) * pagesize);
  const whyEmpty =
    total_data > 0
      ? texts.noneOnPage
      : search
        ? texts.noneFound
        : closed
          ? texts.noneClosed
          : texts.noneCurrent;

  return (
    <>
      {search && (
        <p className={styles.searched}>
          {texts.resultsFor(search)} <Link to={pathWith({ search: undefined })}>{texts.clearSearch}</Link>
        </p>
      )}
      <Group title={texts.open} total={total_open} customer={name} shipments={result.slice(0, open)} />
      <Group
        title={search || closed ? texts.closed : texts.recentlyClosed(RECENT_DAYS)}
        total={total_data - total_open}
        customer={name}
        shipments={result.slice(open)}
      />
      {result.length === 0 && <p className={styles.empty}>{whyEmpty}</p>}
      {last > 0 && (last > 1 || page > 1) && (
        <nav aria-label={texts.pages} className={styles.pager}>
          {page > 1 && (
            <Link to={pathWith({ current_page: Math.min(page - 1, last) })} rel="prev">
              {texts.previous}
            </Link>
          )}
          {page <= last && <span>{texts.pageOf(page, last)}</span>}
          {page < last && (
            <Link to={pathWith({ current_page: page + 1 })} rel="next">
              {texts.next}
            </Link>
          )}
        </nav>
      )}
    </>
  );
}

interface GroupProps {
  title: string;
  total: number;
  customer: string;
  shipments: CustomerShipment[];
}

function Group({ title, total, customer, shipments }: GroupProps) {
  const language = useLanguage();
  if (shipments.length === 0) return null;
  return (
    <div>
      <h2 className={styles.heading}>
        {title} <span>{total.toLocaleString(language)}</span>
      </h2>
      <ul className={styles.list}>
        {shipments.map((shipment) => (
          <ShipmentCard key={shipment.ref} shipment={shipment} customer={customer} />
        ))}
      </ul>
    </div>
  );
}
