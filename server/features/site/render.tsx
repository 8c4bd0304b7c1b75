import { renderToString } from 'react-dom/server';
import { createStaticHandler, createStaticRouter, StaticRouterProvider } from 'react-router-dom';
import { withQuery } from '../../../contract/api-address';
import { PATHS } from '../../../contract/paths';
import { PUBLIC_CALLS } from '../../../contract/public-calls';
import { PageContext, type Answers, type PageMeta } from '../../../public-site/api/page-context';
import { publicRoutes } from '../../../public-site/routes';
import { trackingQueryOf } from '../../../public-site/tracking/look-up';
import type { ApiResponse, CallApi } from './content-cache';

export interface RenderedPage {
  html: string;
  meta: PageMeta;
  /** The API responses that the page was rendered from, which the browser starts with. */
  answers: Answers;
  /** The same responses, as they were received. */
  responses: Map<string, ApiResponse>;
}

const handler = createStaticHandler(publicRoutes);

/** Returns the calls that a page is known to make. Making them first spares the busiest page its second rendering. */
function expectedCalls({ pathname, searchParams }: URL): string[] {
  const isResult = pathname === PATHS.trackingResult;
  return [
    PUBLIC_CALLS.settings,
    ...(isResult ? [withQuery(PUBLIC_CALLS.tracking, trackingQueryOf(searchParams))] : []),
  ];
}

/**
 * Renders a public page. If it asks for API calls that have not been made, they are made and it is rendered again. That
 * way a page declares its data in its components, and the server sees exactly what a browser would.
 */
export async function renderPage(path: string, call: CallApi): Promise<RenderedPage> {
  const url = new URL(`http://site${path}`);
  const context = await handler.query(new Request(url));
  if (context instanceof Response)
    throw new Error('A public route redirected, which server rendering does not support.');
  const router = createStaticRouter(handler.dataRoutes, context);

  const answers: Answers = {};
  const unanswered = new Set<string>();
  let meta: PageMeta = { title: '' };
  const page = {
    answers,
    onCall: (asked: string) => void (answers[asked] ?? unanswered.add(asked)),
    onMeta: (given: PageMeta) => void (meta = given),
  };
  const render = () =>
    renderToString(
      <PageContext value={page}>
        <StaticRouterProvider router={router} context={context} hydrate={false} />
      </PageContext>,
    );

  const responses = new Map<string, ApiResponse>();
  async function callAll(paths: readonly string[]): Promise<void> {
    const received = await Promise.all(paths.map(async (each) => [each, await call(each)] as const));
    for (const [each, response] of received) {
      responses.set(each, response);
      answers[each] = { status: response.status, body: JSON.parse(response.text) };
    }
  }

  await callAll(expectedCalls(url));
  let html = render();
  if (unanswered.size > 0) {
    await callAll([...unanswered]);
    html = render();
  }
  return { html, meta, answers, responses };
}
