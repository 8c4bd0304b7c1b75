import { useState } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { Brand } from './Brand';
import { Glyph } from './Glyph';
import { NAVIGATION } from './navigation';
import styles from './SiteLayout.module.css';

export function Header() {
  // The phone menu is open on one page, so any navigation closes it.
  const { key } = useLocation();
  const [openOn, setOpenOn] = useState<string>();
  const isOpen = openOn === key;

  return (
    <header className={styles.header} onKeyDown={(event) => event.key === 'Escape' && setOpenOn(undefined)}>
      <div className={`container ${styles.bar}`}>
        <Brand />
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
          {NAVIGATION.map(([to, name]) => (
            <NavLink key={to} to={to}>
              {name}
            </NavLink>
          ))}
        </nav>
      </div>
    </header>
  );
}
