import { SnackbarProvider } from 'notistack';
import type { CSSProperties } from 'react';
import { Outlet, ScrollRestoration } from 'react-router-dom';
import { BRAND, TOASTS } from '../../contract/brand';
import { chipColors } from '../../contract/color';
import { PUBLIC_CALLS, type PublicSetting } from '../../contract/public-calls';
import { SettingsContext } from '../api/settings';
import { usePublicList } from '../api/use-public-call';
import './site.css';
import { Footer } from './Footer';
import { Header } from './Header';
import styles from './SiteLayout.module.css';

export function SiteLayout() {
  const { data, error } = usePublicList<PublicSetting>(PUBLIC_CALLS.settings);
  const accent = chipColors(data?.find(({ key }) => key === 'brand_color')?.value ?? BRAND.accent);
  const tokens: CSSProperties & Record<`--${string}`, string> = {
    '--accent': accent.backgroundColor,
    '--on-accent': accent.color,
  };

  return (
    <SettingsContext value={error ? [] : data}>
      <div className="site" style={tokens}>
        <SnackbarProvider {...TOASTS}>
          <Header />
          <main className={styles.main}>
            <Outlet />
          </main>
          <Footer />
        </SnackbarProvider>
      </div>
      <ScrollRestoration />
    </SettingsContext>
  );
}
