import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Envelope } from '../../contract/envelope';
import { LIMITS, MIB } from '../../contract/limits';
import { say } from '../../i18n/server/say';
import { isDatabaseDown, isDiskFull } from '../db/failures';
import { InvalidRecords, Refusal } from '../refusal';
import { requestLanguage } from './envelope';

/** These replace Fastify's own errors with messages that say what to do. */
const FRAMEWORK_REFUSALS: Record<string, () => Refusal> = {
  FST_ERR_CTP_INVALID_JSON_BODY: () => new Refusal(400, 'brokenJson'),
  FST_ERR_CTP_BODY_TOO_LARGE: () => new Refusal(413, 'bodyTooLarge', { mib: LIMITS.jsonBytes / MIB }),
  FST_ERR_CTP_INVALID_MEDIA_TYPE: () => new Refusal(415, 'unsupportedBody'),
};

const RETRY_AFTER_SECONDS = 5;

/** Sends any error in the envelope. An unexpected error is logged, and its details are kept from the caller. */
export function sendError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const { status, ...body } = errorResponse(error, request);
  return startErrorReply(reply, error, status).type('application/json; charset=utf-8').send(body);
}

/** Sets an error's status and headers, in place of those of the intended response. */
export function startErrorReply(reply: FastifyReply, error: Error, status: number): FastifyReply {
  return reply
    .code(status)
    .removeHeader('content-disposition')
    .headers({
      ...(status === 503 && { 'retry-after': RETRY_AFTER_SECONDS }),
      ...(error instanceof Refusal && error.headers),
      'cache-control': 'no-store',
    });
}

export function errorResponse(error: Error & Partial<FastifyError>, request: FastifyRequest) {
  const refusal = error instanceof Refusal ? error : asRefusal(error);
  if (refusal.status >= 500) request.log.error({ err: error }, 'A request failed');

  const language = requestLanguage(request);
  const body: Envelope<Record<string, string> | null> = {
    message: say(refusal.phrase, language),
    data: null,
  };
  if (refusal instanceof InvalidRecords) {
    const problems = refusal.problems.flatMap((ofRecord) => Object.entries(ofRecord));
    body.data = Object.fromEntries(problems.map(([name, problem]) => [name, say(problem, language)]));
  }
  return { status: refusal.status, ...body };
}

function asRefusal(error: Partial<FastifyError>): Refusal {
  const { code = '', statusCode = 500, message = '' } = error;
  const known = FRAMEWORK_REFUSALS[code]?.();
  if (known) return known;
  if (statusCode < 500) return new Refusal(statusCode, 'badRequest', { reason: message });
  if (isDiskFull(error)) return new Refusal(507, 'diskFull');
  return isDatabaseDown(error) ? new Refusal(503, 'databaseDown') : new Refusal(500, 'internalError');
}
