import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { PATHS } from '../contract/paths';
import { NotFoundPage } from '../public-site/pages/ErrorPages';
import { publicRoutes } from '../public-site/routes';
import './base.css';

/** The one place where the two route trees meet. Visitors never load the admin's code. */
const router = createBrowserRouter([
  ...publicRoutes,
  {
    path: `${PATHS.admin}/*`,
    hydrateFallbackElement: <></>,
    async lazy() {
      const { AdminApp } = await import('./AdminApp');
      return { element: <AdminApp notFound={<NotFoundPage />} /> };
    },
  },
]);

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');
createRoot(root).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
