import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { integerParameter } from '../../contract/calls/inputs';
import { isObject } from '../../contract/envelope';
import { LIMITS } from '../../contract/limits';
import { isPhraseKey } from '../../i18n/server/say';
import { sharedPart } from '../../resources/define/fields';
import type { Config } from '../config';
import type { Database } from '../db/database';
import { Refusal } from '../refusal';
import { answer, requestLanguage } from './envelope';
import { hasIdempotencyKey, onlyOnce, type Remember } from './idempotency';
import { streamIfLong } from './long-list';
import { withForm, type Form, type FormLimits } from './multipart';
import type { Route } from './route';
import { parseBody, parseQuery } from './validation';

export interface HandlerServices {
  database: Database;
  config: Config;
}

const idParameter = integerParameter();
const forget: Remember = async () => undefined;

/** Returns Fastify's handler for a route: it reads and validates the input, and wraps the result in the envelope. */
export function fastifyHandler(route: Route, { database, config }: HandlerServices) {
  const { name, call, handler } = route;
  const { message = 'ok', status = 200 } = call;
  if (!isPhraseKey(message))
    throw new Error(`${name} has the message "${message}", which is not in i18n/server.`);
  const takesKey = !name.startsWith('GET') && !call.isRepeatable;
  const underWay = new Map<string, Promise<unknown>>();
  const formLimits = formLimitsOf(route);

  const handle = (request: FastifyRequest, reply: FastifyReply, form?: Form) => {
    const file = form?.files.find(({ field }) => field === 'file');
    if (call.maxFileBytes && !file) throw new Refusal(400, 'noFile', { name: 'file' });
    const { session } = request;
    const input = {
      params: parsePathParams(request.params),
      query: call.query && parseQuery(call.query, request.query),
      body: call.body && parseBody(call.body, form?.values ?? request.body),
      file,
      files: form?.files ?? [],
      language: requestLanguage(request),
      session,
      actor: session?.actor,
      request,
      reply,
    };

    const run = async (remember: Remember): Promise<unknown> => {
      const handling = handler({ ...input, remember });
      const data = await (form ? Promise.race([handling, streamClosed(reply)]) : handling);
      // Awaiting a reply that the handler has sent gives undefined.
      if (data === undefined) return undefined;
      const envelope = answer(request, message, data);
      await remember({ status, ...envelope });
      const stream = streamIfLong(envelope);
      reply.code(status);
      if (stream) reply.type('application/json; charset=utf-8');
      return stream ?? envelope;
    };
    if (!takesKey || !hasIdempotencyKey(request)) return run(forget);

    const body = form
      ? [form.values, form.files.map((each) => [each.field, each.name, each.sha256])]
      : request.body;
    const answerFrom = (result: unknown) => {
      const data = [result, null].find((each) => call.answer?.safeParse(each).success);
      return data === undefined ? undefined : { status, ...answer(request, message, data) };
    };
    return onlyOnce({ database, request, body, answerFrom, underWay }, run, ({ status, ...envelope }) => {
      reply.code(status).header('idempotent-replayed', 'true');
      return envelope;
    });
  };

  return async (request: FastifyRequest, reply: FastifyReply) => {
    if (!formLimits || !(call.maxFileBytes || request.isMultipart())) return handle(request, reply);
    const folder = join(config.tempDir, `upload-${randomUUID()}`);
    return withForm(request, { ...formLimits, folder }, (form) => handle(request, reply, form));
  };
}

/** A reply that is awaited never settles if its caller leaves half way, and a form's files would then stay for good. */
function streamClosed({ raw }: FastifyReply): Promise<undefined> {
  return new Promise((resolve) =>
    raw.once('pipe', (stream) => stream.once('close', () => resolve(undefined))),
  );
}

function formLimitsOf({ call, resource }: Route): FormLimits | undefined {
  if (call.maxFileBytes) return { fileBytes: call.maxFileBytes, files: 1 };
  const images = Object.values(resource?.fields ?? {}).filter((field) => sharedPart(field).multipart);
  return call.takesImages ? { fileBytes: LIMITS.imageBytes, files: Math.max(images.length, 1) } : undefined;
}

/** Parses `:id`. One that is not a number cannot belong to any record, so it gets a 404. */
function parsePathParams(params: unknown): unknown {
  if (!isObject(params) || params.id === undefined) return params;
  const id = idParameter.safeParse(params.id);
  if (!id.success) throw new Refusal(404, 'notFound');
  return { ...params, id: id.data };
}
