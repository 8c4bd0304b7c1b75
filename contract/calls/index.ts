import type { z } from 'zod';
import type { ownAccountCalls, signInCalls, staffCalls } from './accounts';
import type { fileCalls } from './attachments';
import type { backupCalls } from './backup';
import type { PathParams } from './call';
import type { listCalls, recordCalls, searchCalls } from './crud';
import type { customerLinkCalls } from './customers';
import type { dashboardCalls } from './dashboard';
import type { authorCalls, historyCalls } from './history';
import type { mailCalls, mailServerCalls } from './mail';
import type { mergeCalls } from './merge';
import type { reportCalls } from './report';
import type { setupCalls } from './setup';
import type { bulkCalls, evidenceCalls, shipmentCalls } from './shipments';
import type { importCalls, spreadsheetCalls } from './spreadsheets';
import type { viewCalls } from './views';

/** The types of the admin's client: what each call takes, and what it answers. */

type Declared = typeof signInCalls &
  typeof ownAccountCalls &
  typeof staffCalls &
  typeof fileCalls &
  typeof backupCalls &
  typeof listCalls &
  typeof recordCalls &
  typeof searchCalls &
  typeof customerLinkCalls &
  typeof dashboardCalls &
  typeof historyCalls &
  typeof authorCalls &
  typeof mailCalls &
  typeof mailServerCalls &
  typeof shipmentCalls &
  typeof bulkCalls &
  typeof evidenceCalls &
  typeof mergeCalls &
  typeof reportCalls &
  typeof importCalls &
  typeof spreadsheetCalls &
  typeof setupCalls &
  typeof viewCalls;

/** A parent's lists are left out, because the data provider makes their paths from the schema. */
export type CallName = Exclude<keyof Declared, `${string}{${'list' | 'datatables'}}${string}`>;

export type AnswerOf<Name extends CallName> = Declared[Name] extends { answer: infer Schema }
  ? z.output<Schema>
  : never;

/** An entry of the list that a call answers with. */
export type ItemOf<Name extends CallName> = Extract<AnswerOf<Name>, unknown[]>[number];

export type BodyOf<Name extends CallName> = Declared[Name] extends { body: infer Schema }
  ? z.input<Schema>
  : never;

/** Each parameter has the type that the server reads it as, and the client turns it into text. */
type QueryOf<Name extends CallName> = Declared[Name] extends { query: infer Schema }
  ? { [Key in keyof z.input<Schema>]: z.output<Schema>[Key & keyof z.output<Schema>] }
  : object;

/** The values for a call's path, such as `id` and `resource`, with its query and its body. */
export type RequestOf<Name extends CallName> = PathParams<Name> &
  (Name extends `${string}{resource}${string}` ? { resource: { name: string; api: string } } : unknown) &
  ([BodyOf<Name>] extends [never] ? unknown : { body: BodyOf<Name> }) &
  (object extends QueryOf<Name> ? { query?: QueryOf<Name> } : { query: QueryOf<Name> });
