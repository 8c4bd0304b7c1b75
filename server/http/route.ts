import type { FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import type { z } from 'zod';
import type { Call, Calls, PathParams } from '../../contract/calls/call';
import type { Language } from '../../contract/label';
import type { Resource } from '../../resources/define/resource';
import type { NamedFile } from '../files/uploads';
import type { Session } from './access';
import type { Answer } from './idempotency';
import type { ReceivedFile } from './multipart';

/** Pairs the calls declared in `contract/calls/` with their handlers, whose types follow from the declarations. */

/** The input of a handler. Access has been checked, and the path, query and body have been validated. */
export type HandlerInput<Name, Declared> = {
  params: PathParams<Name>;
  query: Declared extends { query: infer Schema } ? z.output<Schema> : undefined;
  body: Declared extends { body: infer Schema } ? z.output<Schema> : undefined;
  language: Language;
  request: FastifyRequest;
  reply: FastifyReply;
  /** For a handler that sends its own reply: keeps the answer for a repeat with the same `Idempotency-Key`. */
  remember(answer: Answer): Promise<void>;
} & (Declared extends { access: 'public' } ? unknown : { session: Session; actor: Session['actor'] }) &
  (Declared extends { maxFileBytes: number } ? { file: NamedFile } : unknown) &
  (Declared extends { takesImages: true } ? { files: readonly ReceivedFile[] } : unknown);

/** A handler returns the `data` of the envelope. If its call declares `sends`, it may send the reply itself. */
type HandlerResult<Declared> =
  | (Declared extends { answer: infer Schema } ? z.output<Schema> : never)
  | (Declared extends { sends: unknown } ? FastifyReply : never);

/** A falsy value in a handler's place leaves the call out, such as for a resource that has no files. */
type Handlers<Declared extends Calls> = {
  [Name in keyof Declared]:
    | ((input: HandlerInput<Name, Declared[Name]>) => Promise<HandlerResult<Declared[Name]>>)
    | false
    | undefined;
};

export interface Route extends Pick<RouteOptions, 'errorHandler'> {
  /** The call's key in its declaration, such as `GET {resource}/show/:id`. */
  name: string;
  call: Call;
  /** The resource that `{resource}` stands for. */
  resource?: Resource;
  handler(input: object): Promise<unknown>;
}

/** Makes routes from calls. Every call needs an entry in `handlers`, so a missing handler does not compile. */
export function implement<Declared extends Calls>(calls: Declared, handlers: Handlers<Declared>): Route[] {
  return Object.entries<Call>(calls).flatMap(([name, call]) => {
    const handler = handlers[name as keyof Declared] as Route['handler'] | false | undefined;
    return handler ? { name, call, handler } : [];
  });
}

/** Works like `implement`, for calls that have `{resource}` in their paths. */
export function implementFor<Declared extends Calls>(
  resource: Resource,
  calls: Declared,
  handlers: Handlers<Declared>,
): Route[] {
  return implement(calls, handlers).map((route) => ({ ...route, resource }));
}
