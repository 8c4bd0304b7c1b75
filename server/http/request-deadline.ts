import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { MINUTE_MS } from '../clock';
import { innerDeadline, type Deadline } from '../deadline';

/** A download in which nothing moves for this long is ended, which closes the file that it reads. */
const STALLED_MS = 5 * MINUTE_MS;

declare module 'fastify' {
  interface FastifyRequest {
    deadline: Deadline;
    /** When the server began to read the body. */
    bodyStartedAt: number;
  }
}

/**
 * Gives each request a deadline, counted from its arrival. The time that a slow caller takes to send the body or to
 * read the answer does not count. A page's own calls of the API share the page's deadline.
 */
export function addDeadlines(app: FastifyInstance, ms: number): void {
  app.decorateRequest('deadline');
  app.decorateRequest('bodyStartedAt', 0);

  app.addHook('onRequest', (request, _reply, done) => {
    const { socket } = request.raw;
    request.deadline = innerDeadline(ms, { hasCallerGone: () => socket.destroyed });
    request.deadline.run(done);
  });
  app.addHook('preParsing', (request, _reply, body, done) => {
    request.bodyStartedAt = performance.now();
    done(null, body);
  });
  app.addHook('preValidation', (request, _reply, done) => {
    request.deadline.extend(performance.now() - request.bodyStartedAt).run(done);
  });
  app.addHook('onSend', (request, reply, payload, done) => {
    request.deadline.extend(Infinity);
    if (payload instanceof Readable) reply.raw.setTimeout(STALLED_MS);
    done(null, payload);
  });
}
