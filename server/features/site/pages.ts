import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import compress from '@fastify/compress';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { companyOf, markSvg } from '../../../contract/company';
import { payloadOf } from '../../../contract/envelope';
import { escapeMarkup } from '../../../contract/markup';
import { INDEXED_PATHS, PATHS } from '../../../contract/paths';
import { PUBLIC_CALLS } from '../../../contract/public-calls';
import { ANSWERS_ID } from '../../../public-site/api/page-context';
import { errorsAsPage } from './notice-page';
import type { Reader } from '../../records/core/reader';
import { readCompany } from './settings';
import { dataScript, fillTemplate, headOf, NO_INDEX, withIcon } from './document';
import { renderPage } from './render';

/** The built files, the public pages drawn for each request, and the empty page that the admin starts from. */
export async function addPages(site: FastifyInstance, reader: Reader, clientDir: string): Promise<void> {
  const assets = join(clientDir, 'assets');
  const template = fillTemplate(
    await readFile(join(clientDir, 'index.html'), 'utf8'),
    await fontPreload(assets),
  );
  // Never from a request's header, which its sender chooses.
  const origin = () => reader.config.publicUrl ?? site.listeningOrigin;

  site.setErrorHandler(errorsAsPage(reader));

  // Their names carry a hash of their content, so they never change.
  await site.register(staticFiles, {
    root: assets,
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
  });
  await site.register(compress, { global: false, globalDecompression: false });
  const sendPage = (reply: FastifyReply, html: string, isPrivate = false) => {
    // Back shows a page that says `no-cache` without asking, also one whose link has been revoked since.
    reply.type('text/html; charset=utf-8').header('cache-control', isPrivate ? 'no-store' : 'no-cache');
    // The plugin equips routes only, and the not-found handler is none.
    if (reply.request.is404) reply.send(html);
    else reply.compress(html);
    return reply;
  };

  async function publicPage(request: FastifyRequest, reply: FastifyReply) {
    const { html, meta, answers } = await renderPage(request.url, async (path) => {
      // As the visitor, so that a look-up by page counts against the same limits as one by API.
      const response = await site.inject({ url: `/api/${path}`, remoteAddress: request.ip });
      if (response.headers['retry-after']) reply.header('retry-after', response.headers['retry-after']);
      return { status: response.statusCode, body: response.json() };
    });
    const settings = payloadOf(answers[PUBLIC_CALLS.settings]?.body);
    // The pages' router ignores case, so `/OUR-SERVICE` is a page that this one does not know.
    const path =
      request.routeOptions.url ??
      INDEXED_PATHS.find((each) => each === request.url.split('?')[0]?.toLowerCase());
    const address = origin() + (path ?? '/');
    const company = companyOf(Array.isArray(settings) ? settings : []);
    const head = headOf(meta, address, company);
    const body = `<div id="root">${html}</div>${dataScript(`type="application/json" id="${ANSWERS_ID}"`, answers)}`;
    return sendPage(
      reply.code(meta.status ?? 200),
      fillTemplate(withIcon(template, company), head, body),
      meta.isPrivate,
    );
  }

  for (const path of INDEXED_PATHS) site.get(path, publicPage);
  site.get<{ Querystring: { id?: unknown; key?: unknown } }>(PATHS.trackingResult, (request, reply) =>
    String(request.query.key ?? request.query.id ?? '').trim()
      ? publicPage(request, reply)
      : reply.redirect(PATHS.trackingSearch),
  );
  for (const path of [PATHS.admin, `${PATHS.admin}/*`, PATHS.forbidden]) {
    site.get(path, async (_request, reply) =>
      sendPage(reply, fillTemplate(withIcon(template, await readCompany(reader)), NO_INDEX)),
    );
  }
  for (const path of ['/track-shipment', '/track-shipment/detail']) {
    site.get(path, (request, reply) =>
      reply.redirect(request.url.replace(/^\/[^/?]+/, PATHS.trackingSearch), 301),
    );
  }

  // Browsers ask here for whatever names no icon, such as a text file or a download.
  site.get('/favicon.ico', async (_request, reply) => {
    const { logo, color } = await readCompany(reader);
    reply.header('cache-control', 'no-cache');
    return logo ? reply.redirect(`${logo}?w=240`) : reply.type('image/svg+xml').send(markSvg(color));
  });

  // Nothing is disallowed: a crawler has to fetch a page to see that it says noindex.
  site.get('/robots.txt', (_request, reply) =>
    reply.type('text/plain').send(`User-agent: *\nAllow: /\n\nSitemap: ${origin()}/sitemap.xml\n`),
  );
  site.get('/sitemap.xml', (_request, reply) => {
    const entries = INDEXED_PATHS.map(
      (path) => `<url><loc>${escapeMarkup(origin() + path)}</loc></url>`,
    ).join('\n');
    const sitemap = `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}\n</urlset>`;
    return reply.type('application/xml').send(`<?xml version="1.0" encoding="UTF-8"?>\n${sitemap}\n`);
  });

  site.setNotFoundHandler(publicPage);
}

/** With the typeface asked for at once, text rarely has to be drawn twice. */
async function fontPreload(assets: string): Promise<string> {
  const font = (await readdir(assets)).find((name) => /-latin-wght-normal-.*\.woff2$/.test(name));
  return font ? `<link rel="preload" as="font" type="font/woff2" crossorigin href="/assets/${font}">` : '';
}
