import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import 'swiper/css';
import { Autoplay } from 'swiper/modules';
import { Swiper, SwiperSlide, type SwiperClass, type SwiperProps } from 'swiper/react';
import { Glyph } from '../layout/Glyph';
import styles from './Carousel.module.css';

const AUTOPLAY = { delay: 3000, disableOnInteraction: false };
const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

function followMotionSetting(listener: () => void) {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

interface CarouselProps extends Pick<SwiperProps, 'slidesPerView' | 'breakpoints' | 'className'> {
  name: string;
  slides: ReactNode[];
  /** The most slides that ever show at once. */
  mostShown?: number;
  hasDots?: boolean;
}

/**
 * Slides that move on by themselves and wrap around, unless they are paused, have the keyboard's focus,
 * or the visitor prefers no motion.
 */
export function Carousel({ name, slides, mostShown = 1, hasDots, ...layout }: CarouselProps) {
  const [swiper, setSwiper] = useState<SwiperClass>();
  const [current, setCurrent] = useState(0);
  const [chosen, setChosen] = useState<boolean>();
  const [hasFocus, setHasFocus] = useState(false);
  const prefersStill = useSyncExternalStore(
    followMotionSetting,
    () => matchMedia(REDUCED_MOTION).matches,
    () => false,
  );
  const isPlaying = chosen ?? !prefersStill;
  // An endless loop needs a slide to spare. Without one, it wraps around by rewinding.
  const canLoop = slides.length > mostShown;

  useEffect(() => {
    if (swiper && !swiper.destroyed) swiper.autoplay[isPlaying && !hasFocus ? 'start' : 'stop']();
  }, [swiper, isPlaying, hasFocus]);

  function togglePlaying() {
    setChosen(!isPlaying);
    // Play is meant at once, although the button has the focus.
    setHasFocus(false);
  }

  return (
    <div
      className={styles.carousel}
      role="group"
      aria-roledescription="carousel"
      aria-label={name}
      onFocus={({ target }) => setHasFocus(target.matches(':focus-visible'))}
      onBlur={() => setHasFocus(false)}
    >
      <Swiper
        {...layout}
        modules={[Autoplay]}
        autoplay={AUTOPLAY}
        speed={prefersStill ? 0 : 500}
        loop={canLoop}
        rewind={!canLoop}
        centerInsufficientSlides
        onSwiper={setSwiper}
        onRealIndexChange={({ realIndex }) => setCurrent(realIndex)}
      >
        {slides.map((slide, at) => (
          <SwiperSlide key={at}>{slide}</SwiperSlide>
        ))}
      </Swiper>
      <div className={styles.controls}>
        {hasDots &&
          slides.length > 1 &&
          slides.map((_, at) => (
            <button
              key={at}
              type="button"
              className={styles.dot}
              aria-label={`Slide ${at + 1}`}
              aria-current={at === current}
              onClick={() => swiper?.slideToLoop(at)}
            />
          ))}
        {slides.length > 1 && (
          <button
            type="button"
            aria-label={`${isPlaying ? 'Pause' : 'Play'} ${name}`}
            onClick={togglePlaying}
          >
            <Glyph name={isPlaying ? 'pause' : 'play'} />
          </button>
        )}
      </div>
    </div>
  );
}
