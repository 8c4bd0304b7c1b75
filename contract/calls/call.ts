import type { z } from 'zod';

/**
 * How a call of the API is declared. Its route, its validation, its OpenAPI entry and the admin's client all follow
 * from the declaration. The browser imports only types from this folder, which keeps zod out of its bundles.
 */

export type Method = 'GET' | 'POST' | 'DELETE';

/**
 * Calls by method and path under `/api`. In a path, `:id` is a record's id and any other `:name` is a text.
 * A call with `{resource}` exists once for each resource.
 */
export type Calls = Record<`${Method} ${string}`, Call>;

export interface Call {
  /** One line for the OpenAPI document. */
  summary: string;
  access: Access;
  /** A query that does not fit gets 400. */
  query?: z.ZodObject;
  /** A JSON body that does not fit gets 422, with a message for each field. */
  body?: z.ZodObject;
  /** The body is a multipart form whose part `file` may have this size. `body` then describes its other parts. */
  maxFileBytes?: number;
  /** The body may also be a multipart form, with a file for each of the resource's image fields. */
  takesImages?: boolean;
  /** It stores nothing that could be stored twice, so an `Idempotency-Key` is ignored. So it is for every GET. */
  isRepeatable?: boolean;
  /** A plain HTML form may post to it. The form's fields are ignored. */
  acceptsForm?: boolean;
  /** The `data` of the envelope. */
  answer?: z.ZodType;
  /** 200 unless given. */
  status?: 201;
  /** The key in `i18n/server` of the envelope's message. `ok` unless given. */
  message?: string;
  /** The media types of answers that are not an envelope, which the handler sends itself. */
  sends?: readonly string[];
}

/** Who may make a call. */
export type Access =
  | 'public'
  | 'signed in'
  /** A user who signed in with a password, and not an API token. */
  | 'session only'
  | 'administrators'
  /** Whoever may open the screen of this name, which `defineScreen` made. */
  | { screen: string }
  /** Whoever may do one of these with the resource: the one in the path unless named, or any for `*`. */
  | { can: readonly Ability[]; resource?: string };

/** `choose` is picking a record in a select. `viewUnderParent` is seeing it on its parent's page. */
export type Ability = 'view' | 'create' | 'update' | 'delete' | 'choose' | 'viewUnderParent';

/** `{ id: number }` for `'GET port/show/:id'`. */
export type PathParams<Name> = Name extends `${string}:${infer Rest}`
  ? Rest extends `${infer Param}${'/' | '.'}${infer After}`
    ? PathParam<Param> & PathParams<After>
    : PathParam<Rest>
  : unknown;

type PathParam<Param extends string> = Record<Param, Param extends 'id' ? number : string>;
