import { SnackbarProvider } from 'notistack';
import { useRef, type MouseEvent } from 'react';
import { Outlet, ScrollRestoration } from 'react-router-dom';
import { TOASTS } from '../../contract/brand';
import { SiteTheme } from './SiteTheme';
import { Footer } from './Footer';
import { Header } from './Header';
import styles from './SiteLayout.module.css';

export function SiteLayout() {
  const main = useRef<HTMLElement>(null);

  // Followed as a link, it would be a navigation, and the page would ask for its data again.
  function skipToContent(event: MouseEvent) {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <SiteTheme>
      <a href="#content" className={`button ${styles.skip}`} onClick={skipToContent}>
        Skip to content
      </a>
      <SnackbarProvider {...TOASTS}>
        <Header />
        <main ref={main} id="content" tabIndex={-1} className={styles.main}>
          <Outlet />
        </main>
        <Footer />
      </SnackbarProvider>
      <ScrollRestoration />
    </SiteTheme>
  );
}
