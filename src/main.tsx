import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { PATHS } from '../contract/paths';
import { ANSWERS_ID, PageContext } from '../public-site/api/page-context';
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

/** Present when the server has drawn the page. They are good for that page only: the next one asks afresh. */
const embedded = document.getElementById(ANSWERS_ID)?.textContent;
const page = { answers: JSON.parse(embedded ?? '{}') };
router.subscribe(() => (page.answers = {}));

const app = (
  <StrictMode>
    <PageContext value={page}>
      <RouterProvider router={router} />
    </PageContext>
  </StrictMode>
);

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');
if (embedded) hydrateRoot(root, app);
else createRoot(root).render(app);
