import { SnackbarProvider } from 'notistack';
import { Outlet, ScrollRestoration } from 'react-router-dom';
import { TOASTS } from '../../contract/brand';
import { SiteTheme } from './SiteTheme';

/** What lasts from one public page to the next. Each page stands in a `Frame`. */
export function SiteLayout() {
  return (
    <SiteTheme>
      <SnackbarProvider {...TOASTS}>
        <Outlet />
      </SnackbarProvider>
      <ScrollRestoration />
    </SiteTheme>
  );
}
