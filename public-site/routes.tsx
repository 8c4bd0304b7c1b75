import { Navigate, type RouteObject } from 'react-router-dom';
import { PATHS } from '../contract/paths';
import { ContactPage } from './contact/ContactPage';
import { SiteLayout } from './layout/SiteLayout';
import { PartnersPage, ProcessPage, ServicesPage } from './pages/ContentPages';
import { ForbiddenPage, NotFoundPage } from './pages/ErrorPages';
import { loadResultPage } from './tracking/result-code';
import { TrackingSearchPage } from './tracking/TrackingSearchPage';

export const publicRoutes: RouteObject[] = [
  {
    element: <SiteLayout />,
    children: [
      {
        path: PATHS.home,
        hydrateFallbackElement: <></>,
        // Only this page has carousels, so tracking and the admin do without their library.
        lazy: async () => ({ Component: (await import('./pages/HomePage')).HomePage }),
      },
      { path: PATHS.services, element: <ServicesPage /> },
      { path: PATHS.process, element: <ProcessPage /> },
      { path: PATHS.partners, element: <PartnersPage /> },
      { path: PATHS.contact, element: <ContactPage /> },
      { path: PATHS.trackingSearch, element: <TrackingSearchPage /> },
      {
        path: PATHS.trackingResult,
        hydrateFallbackElement: <></>,
        lazy: async () => ({ Component: (await loadResultPage()).TrackingResultPage }),
      },
    ],
  },
  { path: '/track-shipment', element: <Navigate to={PATHS.trackingSearch} replace /> },
  { path: PATHS.forbidden, element: <ForbiddenPage /> },
  { path: '*', element: <NotFoundPage /> },
];
