import { PUBLIC_CALLS } from '../../contract/public-calls';
import type { Partner } from '../../contract/site-content';
import { usePublicList } from '../api/use-public-call';
import { Loaded, Skeletons } from '../layout/Section';
import { Carousel } from './Carousel';
import { EMPTY, Tile } from './Partners';
import styles from './Partners.module.css';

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
