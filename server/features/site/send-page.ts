import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { PageMeta } from '../../../public-site/api/page-context';

/** A page is a few dozen kilobytes, which is compressed sooner than it could be handed to another thread. */
const COMPRESSORS = {
  br: (html: string) =>
    brotliCompressSync(html, {
      params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 16 },
    }),
  gzip: (html: string) => gzipSync(html, { level: 4 }),
};
type Encoding = keyof typeof COMPRESSORS;
const ENCODINGS: Encoding[] = ['br', 'gzip'];

/** A whole document, as it is sent. */
export interface Page extends Pick<PageMeta, 'status' | 'isPrivate'> {
  body: Buffer;
  encoding: Encoding | null;
}

export function encodingFor({ headers }: FastifyRequest): Encoding | null {
  return negotiate(headers['accept-encoding'] ?? '', ENCODINGS);
}

export function encodePage(html: string, encoding: Encoding | null): Page {
  return { encoding, body: encoding ? COMPRESSORS[encoding](html) : Buffer.from(html) };
}

export function sendPage(
  reply: FastifyReply,
  { body, encoding, status = 200, isPrivate }: Page,
): FastifyReply {
  // The Back button shows a `no-cache` page without asking the server, even if its link has since been revoked.
  reply.header('cache-control', isPrivate ? 'no-store' : 'no-cache');
  reply.header('vary', [reply.getHeader('vary'), 'accept-encoding'].filter(Boolean).join(', '));
  if (encoding) reply.header('content-encoding', encoding);
  return reply.code(status).type('text/html; charset=utf-8').send(body);
}
