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
    // The same as index.html shows before any code has come.
    hydrateFallbackElement: (
      <p className="starting" role="status">
        Loading...
      </p>
    ),
    async lazy() {
      const { AdminApp } = await import('./app/AdminApp');
      return { element: <AdminApp notFound={<NotFoundPage />} /> };
    },
  },
]);

/** Present when the server has drawn the page. They are good for that page only: the next one asks afresh. */
const embedded = document.getElementById(ANSWERS_ID)?.textContent;
const page = { answers: JSON.parse(embedded ?? '{}') };

const app = (
  <StrictMode>
    <PageContext value={page}>
      <RouterProvider router={router} />
    </PageContext>
  </StrictMode>
);

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');
function hydrate(container: HTMLElement) {
  hydrateRoot(container, app);
  router.subscribe(() => (page.answers = {}));
}

if (!embedded) createRoot(root).render(app);
else if (router.state.initialized) hydrate(root);
else {
  // The page's own code is on its way. Until then, what the server drew stays as it is.
  const stop = router.subscribe(({ initialized, errors }) => {
    if (!initialized) return;
    stop();
    if (!errors) queueMicrotask(() => hydrate(root));
  });
}
