import type { ComponentType } from 'react';
import { Navigate, Outlet, type RouteObject } from 'react-router-dom';
import { PATHS } from '../contract/paths';
import { Frame } from './layout/Frame';
import { SiteLayout } from './layout/SiteLayout';
import { PartnersPage, ProcessPage, ServicesPage } from './pages/ContentPages';
import { ForbiddenPage, NotFoundPage } from './pages/ErrorPages';
import { loadResultPage } from './tracking/result-code';
import { TrackingSearchPage } from './tracking/TrackingSearchPage';

/** The other pages and the admin do without the code of such a page, as without the home page's carousels. */
function lazyRoute(path: string, load: () => Promise<ComponentType>): RouteObject {
  return { path, hydrateFallbackElement: <></>, lazy: async () => ({ Component: await load() }) };
}

export const publicRoutes: RouteObject[] = [
  {
    element: <SiteLayout />,
    children: [
      {
        element: (
          <Frame>
            <Outlet />
          </Frame>
        ),
        children: [
          lazyRoute(PATHS.home, async () => (await import('./pages/HomePage')).HomePage),
          { path: PATHS.services, element: <ServicesPage /> },
          { path: PATHS.process, element: <ProcessPage /> },
          { path: PATHS.partners, element: <PartnersPage /> },
        ],
      },
      lazyRoute(PATHS.contact, async () => (await import('./contact/ContactPage')).ContactPage),
      { path: PATHS.trackingSearch, element: <TrackingSearchPage /> },
      lazyRoute(PATHS.trackingResult, async () => (await loadResultPage()).TrackingResultPage),
      lazyRoute(PATHS.customer, async () => (await import('./customer/CustomerPage')).CustomerPage),
    ],
  },
  { path: '/track-shipment', element: <Navigate to={PATHS.trackingSearch} replace /> },
  { path: PATHS.forbidden, element: <ForbiddenPage /> },
  { path: '*', element: <NotFoundPage /> },
];
