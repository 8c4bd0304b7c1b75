import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { companyOf } from '../../../contract/company';
import { payloadOf } from '../../../contract/envelope';
import { INDEXED_PATHS } from '../../../contract/paths';
import { PUBLIC_CALLS } from '../../../contract/public-calls';
import { ANSWERS_ID } from '../../../public-site/api/page-context';
import type { Reader } from '../../records/core/reader';
import { createContentCache, type CallApi } from './content-cache';
import { dataScript, fillTemplate, headTags, withIcon, withLanguage } from './document';
import { renderPage, type RenderedPage } from './render';
import { encodePage, encodingFor, sendPage, type Page } from './send-page';

/** The pages that were opened last are kept, unless they are very long. */
const CACHED_PAGES = 100;
const MAX_CACHED_BYTES = 100_000;

interface CachedPage {
  page: Page;
  responses: RenderedPage['responses'];
  /** The footer shows it. */
  year: number;
}

/**
 * Returns the handler of the public pages. A page depends only on its address and on the answers to its API calls. So
 * every request makes those calls, and the page is rendered again only if an answer differs from the last time.
 */
export function publicPageHandler(
  site: FastifyInstance,
  reader: Reader,
  template: string,
  origin: () => string,
) {
  const withContentCache = createContentCache(reader);
  const pages = new Map<string, CachedPage>();

  async function render(request: FastifyRequest, call: CallApi): Promise<CachedPage> {
    const year = new Date().getFullYear();
    const rendered = await renderPage(request.url, call);
    const { meta, responses } = rendered;
    const html = documentOf(template, rendered, origin() + canonicalPath(request));
    const page = {
      ...encodePage(html, encodingFor(request)),
      status: meta.status,
      isPrivate: meta.isPrivate,
    };
    return { page, responses, year };
  }

  return async (request: FastifyRequest, reply: FastifyReply) => {
    const call = onceEach(
      await withContentCache(async (path) => {
        // The call has the visitor's address, so that a page counts against the same rate limits as the API.
        const response = await site.inject({ url: `/api/${path}`, remoteAddress: request.ip });
        if (response.headers['retry-after']) reply.header('retry-after', response.headers['retry-after']);
        return { status: response.statusCode, text: response.body };
      }),
    );
    const key = `${encodingFor(request)} ${request.url}`;
    const known = pages.get(key);
    const current = known && (await isCurrent(known, call)) ? known : await render(request, call);

    // A map keeps the order in which keys were added, so its first is the page that was opened longest ago.
    const { page } = current;
    pages.delete(key);
    if (!page.status && page.body.length <= MAX_CACHED_BYTES) pages.set(key, current);
    const [oldest = ''] = pages.keys();
    if (pages.size > CACHED_PAGES) pages.delete(oldest);
    return sendPage(reply, page);
  };
}

/** A page that turns out to have changed must not make its calls twice, since they count against the rate limits. */
function onceEach(call: CallApi): CallApi {
  const made = new Map<string, ReturnType<CallApi>>();
  return (path) => {
    const response = made.get(path) ?? call(path);
    made.set(path, response);
    return response;
  };
}

async function isCurrent({ responses, year }: CachedPage, call: CallApi): Promise<boolean> {
  for (const [path, { status, text }] of responses) {
    const now = await call(path);
    if (now.status !== status || now.text !== text) return false;
  }
  return year === new Date().getFullYear();
}

/** React Router ignores case, so it renders `/OUR-SERVICE` although Fastify has no such route. */
function canonicalPath({ routeOptions, url }: FastifyRequest): string {
  return routeOptions.url ?? INDEXED_PATHS.find((each) => each === url.split('?')[0]?.toLowerCase()) ?? '/';
}

function documentOf(template: string, { html, meta, answers }: RenderedPage, address: string): string {
  const settings = payloadOf(answers[PUBLIC_CALLS.settings]?.body);
  const company = companyOf(Array.isArray(settings) ? settings : []);
  const body = `<div id="root">${html}</div>${dataScript(`type="application/json" id="${ANSWERS_ID}"`, answers)}`;
  return fillTemplate(
    withLanguage(withIcon(template, company), meta),
    headTags(meta, address, company),
    body,
  );
}
