import { renderToString } from 'react-dom/server';
import { createStaticHandler, createStaticRouter, StaticRouterProvider } from 'react-router-dom';
import {
  PageContext,
  type Answers,
  type PageMeta,
  type RawAnswer,
} from '../../../public-site/api/page-context';
import { publicRoutes } from '../../../public-site/routes';

export interface RenderedPage {
  html: string;
  meta: PageMeta;
  /** The API responses that the page was rendered from, which the browser starts with. */
  answers: Answers;
}

const handler = createStaticHandler(publicRoutes);

/**
 * Renders a public page twice: once to learn which API calls it makes, and again with their responses. That way a page
 * declares its data in one place, and the server sees exactly what a browser would.
 */
export async function renderPage(
  url: string,
  call: (path: string) => Promise<RawAnswer>,
): Promise<RenderedPage> {
  const context = await handler.query(new Request(`http://site${url}`));
  if (context instanceof Response)
    throw new Error('A public route redirected, which server rendering does not support.');
  const router = createStaticRouter(handler.dataRoutes, context);

  const answers: Answers = {};
  const requestedPaths = new Set<string>();
  let meta: PageMeta = { title: '' };
  const page = {
    answers,
    onCall: (path: string) => void requestedPaths.add(path),
    onMeta: (given: PageMeta) => void (meta = given),
  };
  const render = () =>
    renderToString(
      <PageContext value={page}>
        <StaticRouterProvider router={router} context={context} hydrate={false} />
      </PageContext>,
    );

  render();
  await Promise.all([...requestedPaths].map(async (path) => (answers[path] = await call(path))));
  const html = render();
  return { html, meta, answers };
}
