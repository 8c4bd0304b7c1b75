import { PUBLIC_CALLS } from '../../contract/public-calls';
import type { Partner } from '../../contract/site-content';
import { safeLink } from '../api/settings';
import { usePublicList } from '../api/use-public-call';
import { Picture } from '../layout/Picture';
import { Loaded, Skeletons } from '../layout/Section';
import styles from './Partners.module.css';

export const EMPTY = 'No Partner Businesses';

export function PartnerGrid() {
  const list = usePublicList<Partner>(PUBLIC_CALLS.partners);
  return (
    <Loaded
      list={list}
      empty={EMPTY}
      placeholder={<Skeletons count={12} list={styles.grid} item={styles.tile} />}
    >
      {(partners) => (
        <ul className={styles.grid}>
          {partners.map((partner) => (
            <li key={partner.id}>
              <Tile partner={partner} alt={partner.title} />
            </li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

export function Tile({ partner, alt }: { partner: Partner; alt: string }) {
  const href = safeLink(partner.url);
  const logo = <Picture of={partner} alt={alt} sizes="220px" />;
  return href ? (
    <a href={href} target="_blank" rel="noreferrer" title={partner.title} className={styles.tile}>
      {logo}
    </a>
  ) : (
    <div title={partner.title} className={styles.tile}>
      {logo}
    </div>
  );
}
