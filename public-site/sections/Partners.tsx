import { PUBLIC_CALLS } from '../../contract/public-calls';
import type { Partner } from '../../contract/site-content';
import { safeLink } from '../api/settings';
import { usePublicList } from '../api/use-public-call';
import { Picture } from '../layout/Picture';
import { Loaded, Skeletons } from '../layout/Section';
import { Carousel } from './Carousel';
import styles from './Partners.module.css';

const EMPTY = 'No Partner Businesses';
const BREAKPOINTS = { 700: { slidesPerView: 3 }, 1024: { slidesPerView: 5 } };

export function PartnerCarousel() {
  const list = usePublicList<Partner>(PUBLIC_CALLS.partners);
  return (
    <Loaded
      list={list}
      empty={EMPTY}
      placeholder={<Skeletons count={5} list={styles.placeholders} item={styles.tile} />}
    >
      {(partners) => (
        <Carousel
          name="partners"
          className={styles.row}
          slidesPerView={2}
          breakpoints={BREAKPOINTS}
          mostShown={5}
          slides={partners.map((partner, at) => (
            <Tile key={partner.id} partner={partner} alt={`Partner ${at + 1}`} />
          ))}
        />
      )}
    </Loaded>
  );
}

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

function Tile({ partner, alt }: { partner: Partner; alt: string }) {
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
