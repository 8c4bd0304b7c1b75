import { useState } from 'react';
import { Link, NavLink, useLocation } from 'react-router-dom';
import { Brand } from './Brand';
import { Glyph } from './Glyph';
import { useNavigation } from './navigation';
import styles from './SiteLayout.module.css';

export function Header() {
  // The phone menu is open on one page, so any navigation closes it.
  const { key } = useLocation();
  const [openOn, setOpenOn] = useState<string>();
  const isOpen = openOn === key;
  const { pages, quote } = useNavigation();

  return (
    <header className={styles.header} onKeyDown={(event) => event.key === 'Escape' && setOpenOn(undefined)}>
      <div className={`container ${styles.bar}`}>
        <Brand />
        <Link to={quote.to} className={`button ${styles.quote}`}>
          {quote.text}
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
          {pages.map(([to, name]) => (
            <NavLink key={name} to={to}>
              {name}
            </NavLink>
          ))}
        </nav>
      </div>
    </header>
  );
}
