import { PUBLIC_CALLS } from '../../contract/public-calls';
import type { Pictured } from '../../contract/site-content';
import { useSettings } from '../api/settings';
import { usePublicList } from '../api/use-public-call';
import voyage from '../artwork/voyage.svg';
import { Picture } from '../layout/Picture';
import { usePageMeta } from '../layout/use-page-meta';
import { TrackingBox } from '../tracking/TrackingBox';
import { Carousel } from './Carousel';
import styles from './Hero.module.css';

const LONG_HEADLINE = 56;

/** The home page's first screen: the banners, the headline and a tracking box. */
export function Hero() {
  const { data: banners, error } = usePublicList<Pictured>(PUBLIC_CALLS.banners);
  const { setting } = useSettings();
  const [headline, description] = [setting('home_headline'), setting('description_home')];
  usePageMeta({ title: headline ?? '', description, image: banners?.[0]?.image });

  const slides = banners?.map((banner, at) => (
    <Picture
      key={banner.id}
      of={banner}
      alt={banner.title}
      sizes="(min-width: 960px) 580px, 92vw"
      isUrgent={at === 0}
    />
  ));
  return (
    <section className={styles.hero} aria-label="Welcome">
      <div className={`container ${styles.layout}`}>
        {slides?.length ? (
          <Carousel name="banners" slides={slides} className={styles.slides} hasDots />
        ) : slides || error ? (
          <img src={voyage} alt="" width={480} height={260} className={styles.placeholder} />
        ) : (
          <span className={`skeleton ${styles.placeholder}`} />
        )}
        <div className={styles.words}>
          <h1 className={headline && headline.length > LONG_HEADLINE ? styles.long : undefined}>
            {headline ?? 'Track Your Shipping'}
          </h1>
          <p>{description}</p>
          <TrackingBox />
        </div>
      </div>
    </section>
  );
}
