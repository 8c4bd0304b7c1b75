import { useState } from 'react';
import { Link, NavLink, useLocation } from 'react-router-dom';
import { PATHS } from '../../contract/paths';
import { siteTexts } from '../../i18n/site';
import { Brand } from './Brand';
import { Glyph } from './Glyph';
import { useLanguage } from './language';
import { NAVIGATION, QUOTE_PATH } from './navigation';
import styles from './SiteLayout.module.css';

export function Header() {
  // The phone menu is open on one page, so any navigation closes it.
  const { key } = useLocation();
  const [openOn, setOpenOn] = useState<string>();
  const isOpen = openOn === key;
  const texts = siteTexts(useLanguage());

  return (
    <header className={styles.header} onKeyDown={(event) => event.key === 'Escape' && setOpenOn(undefined)}>
      <div className={`container ${styles.bar}`}>
        <Brand />
        <Link to={QUOTE_PATH} className={`button ${styles.quote}`}>
          {texts.quote}
        </Link>
        <button
          type="button"
          className={styles.toggle}
          aria-label="Menu"
          aria-expanded={isOpen}
          onClick={() => setOpenOn(isOpen ? undefined : key)}
        >
          <Glyph name={isOpen ? 'close' : 'menu'} size={24} />
        </button>
        <nav aria-label="Main" className={styles.links} data-open={isOpen || undefined}>
          {NAVIGATION.map((page) => (
            <NavLink key={page} to={PATHS[page]}>
              {texts[page]}
            </NavLink>
          ))}
        </nav>
      </div>
    </header>
  );
}
