import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { markSvg } from '../../../contract/company';
import { escapeMarkup } from '../../../contract/markup';
import { INDEXED_PATHS, PATHS } from '../../../contract/paths';
import { errorsAsPage } from './notice-page';
import type { Reader } from '../../records/core/reader';
import { readCompany } from './settings';
import { fillTemplate, NO_INDEX, withIcon } from './document';
import { publicPageHandler } from './public-page';
import { encodePage, encodingFor, sendPage } from './send-page';

/** Serves the built assets, the server-rendered public pages, and the empty page that the admin starts from. */
export async function addPages(site: FastifyInstance, reader: Reader, clientDir: string): Promise<void> {
  const assets = join(clientDir, 'assets');
  const indexHtml = await readFile(join(clientDir, 'index.html'), 'utf8');
  const template = fillTemplate(indexHtml, await fontPreload(assets));
  // The origin never comes from a request header, because the sender can forge that.
  const origin = () => reader.config.publicUrl ?? site.listeningOrigin;

  site.setErrorHandler(errorsAsPage(reader));

  // An asset's name contains a hash of its content, so the asset never changes.
  await site.register(staticFiles, {
    root: assets,
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
  });

  const sendPublicPage = publicPageHandler(site, reader, template, origin);
  for (const path of [...INDEXED_PATHS, PATHS.customer]) site.get(path, sendPublicPage);
  site.get<{ Querystring: { id?: unknown; key?: unknown } }>(PATHS.trackingResult, (request, reply) =>
    String(request.query.key ?? request.query.id ?? '').trim()
      ? sendPublicPage(request, reply)
      : reply.redirect(PATHS.trackingSearch),
  );
  for (const path of [PATHS.admin, `${PATHS.admin}/*`, PATHS.forbidden]) {
    site.get(path, async (request, reply) => {
      const html = fillTemplate(withIcon(template, await readCompany(reader)), NO_INDEX);
      return sendPage(reply, encodePage(html, encodingFor(request)));
    });
  }
  for (const path of ['/track-shipment', '/track-shipment/detail']) {
    site.get(path, (request, reply) =>
      reply.redirect(request.url.replace(/^\/[^/?]+/, PATHS.trackingSearch), 301),
    );
  }

  // Browsers request this icon for anything that names none, such as a text file or a download.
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
    const entries = INDEXED_PATHS.map((path) => `<url><loc>${escapeMarkup(origin() + path)}</loc></url>`);
    const sitemap = `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('\n')}\n</urlset>`;
    return reply.type('application/xml').send(`<?xml version="1.0" encoding="UTF-8"?>\n${sitemap}\n`);
  });

  site.setNotFoundHandler(sendPublicPage);
}

/** Returns a preload link for the font, so that the browser rarely has to draw text twice. */
async function fontPreload(assets: string): Promise<string> {
  const font = (await readdir(assets)).find((name) => /-latin-wght-normal-.*\.woff2$/.test(name));
  return font ? `<link rel="preload" as="font" type="font/woff2" crossorigin href="/assets/${font}">` : '';
}
