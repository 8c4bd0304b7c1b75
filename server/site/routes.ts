import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PATHS } from '../../contract/paths';

/** The built files, and for any other address the page, whose router decides what it shows. */
export async function siteRoutes(site: FastifyInstance, clientDir: string): Promise<void> {
  const page = await readFile(join(clientDir, 'index.html'));

  // Their names carry a hash of their content, so they never change.
  await site.register(staticFiles, {
    root: join(clientDir, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
  });

  for (const path of ['/track-shipment', '/track-shipment/detail']) {
    site.get(path, (request, reply) =>
      reply.redirect(request.url.replace(/^\/[^/?]+/, PATHS.trackingSearch), 301),
    );
  }
  site.setNotFoundHandler((request, reply) => {
    const isPage = ['GET', 'HEAD'].includes(request.method) && !request.url.startsWith('/assets/');
    return reply
      .code(isPage ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-cache')
      .send(page);
  });
}
