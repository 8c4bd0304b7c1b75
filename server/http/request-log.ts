import type { FastifyInstance } from 'fastify';
import type { Config } from '../config';

/** Logs one line for each call, without its query, headers or body, which contain numbers, tokens and passwords. */
export function logRequests(api: FastifyInstance, config: Config): void {
  let shouldWarn = config.trustedProxies.length === 0;

  api.addHook('onResponse', (request, reply, done) => {
    if (shouldWarn && request.headers['x-forwarded-for']) {
      shouldWarn = false;
      api.log.warn(
        'A request came through a proxy, but TRUST_PROXY is off: all its visitors share one rate limit',
      );
    }
    request.log.info(
      {
        method: request.method,
        path: request.url.split('?')[0],
        status: reply.statusCode,
        ms: Math.round(reply.elapsedTime * 10) / 10,
        user: request.session?.actor.id,
        address: request.ip,
      },
      'Answered',
    );
    done();
  });
}
