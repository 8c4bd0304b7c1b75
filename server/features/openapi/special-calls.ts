import { HISTORY_ACTIONS } from '../../../contract/history';
import transactionStatus from '../../../resources/transactions/transaction-status';
import type { Calls } from './call';
import { inputSchemasOf } from '../../../resources/define/fields';
import {
  array,
  boolean,
  day,
  instant,
  integer,
  named,
  nothing,
  nullable,
  object,
  oneOf,
  page,
  string,
} from './json-schema';

const maybe = nullable(string);
const ids = array(integer);
const password = { current_password: string };
const year = { year: integer };
const sessions = array(
  object({ id: integer, name: maybe, address: maybe, created_at: instant, last_used_at: instant }),
);
const zip = {
  data: object({ filename: string, file: { ...maybe, description: 'Base64' } }),
  sends: ['application/zip'],
};
const {
  transaction_id: _shipment,
  consignee_address_id: _address,
  ...statusInputs
} = inputSchemasOf({ ...transactionStatus.fields, ...transactionStatus.instructions });

const details = array(object({ name: string, label: string, text: string }));
const share = { type: ['number', 'null'] };

export const TRACKING = object({
  ...Object.fromEntries(
    'bl shipper_name consignee_name consignee_address shippment_method_name cargo_type_name remark origin_port_name destination_port_name carrier vessel voyage'
      .split(' ')
      .map((key) => [key, maybe]),
  ),
  invoices: array(object({ invoice: string })),
  containers: array(object({ number: string, size_type: maybe })),
  etd: day,
  eta: day,
  first_eta: nullable(day),
  eta_history: array(object({ at: instant, from: day, to: day, reason: maybe })),
  arrived_on: nullable(day),
  summary: object({
    kind: oneOf('estimated', 'overdue', 'arrived', 'delivered', 'ended'),
    day: nullable(day),
    days_late: nullable(integer),
    reason: maybe,
    progress: share,
  }),
  progress: share,
  ref: string,
  details,
  time_zone: string,
  status_histories: array(
    object({
      id: integer,
      status: string,
      color: maybe,
      remark: maybe,
      date: instant,
      time_zone: maybe,
      port_name: maybe,
      shippment_detail_name: maybe,
      consignee_address: maybe,
      total_evidence: integer,
      is_expected: integer,
      details,
    }),
  ),
});

/** The calls that no schema gives. */
export const SPECIAL_CALLS: Calls = {
  'GET /health': { summary: 'Whether the server answers', data: nothing },
  'GET /ready': { summary: 'Whether the database answers', data: nothing },
  'GET /openapi.json': { summary: 'This document', sends: ['application/json'] },
  'GET /docs': { summary: 'This document as a page', sends: ['text/html'] },
  'GET /search': {
    summary: 'A few hits from each resource',
    query: { q: string },
    data: array(object({ resource: string, id: integer, display_id: string, title: maybe, detail: string })),
  },
  'GET /image/:name.webp': {
    summary: 'A public image, perhaps in a smaller width',
    query: { w: integer },
    sends: ['image/webp'],
  },

  'POST /auth/login': {
    summary: 'Sign in. A user with a second factor gets 422 without a code',
    body: object({ username: string, password: string, code: string }, ['username', 'password']),
    data: object({ token: string, permissions: array(string) }),
  },
  'POST /auth/logout': { summary: 'End this token', data: nothing },
  'GET /auth/profile': {
    summary: 'Who is signed in, and what they may do',
    data: object({
      user: object({ id: integer, name: string }),
      permissions: array(string),
      menus: array({ type: 'object' }),
      extensions: array(string),
      time_zone: string,
    }),
  },
  'POST /auth/password': {
    summary: "Change one's own password",
    body: object({ ...password, password: string }),
    data: object({ token: string }),
  },
  'GET /auth/sessions': { summary: "One's own signed-in browsers", data: sessions },
  'DELETE /auth/sessions/:id': { summary: 'Sign one of them out', data: nothing },
  'GET /auth/tokens': { summary: "One's own API tokens", data: sessions },
  'POST /auth/tokens': {
    summary: 'Make an API token',
    body: object({ name: string, ...password }),
    status: 201,
    data: object({ name: string, token: string }),
  },
  'DELETE /auth/tokens/:id': { summary: 'Revoke an API token', data: nothing },
  'POST /auth/two_factor/start': {
    summary: 'Get a secret for an authenticator app',
    body: object(password),
    data: object({ secret: string, uri: string }),
  },
  'POST /auth/two_factor/confirm': {
    summary: 'Turn the second factor on',
    body: object({ code: string }),
    data: object({ recovery_codes: array(string) }),
  },
  'POST /auth/two_factor/stop': { summary: 'Turn it off', body: object(password), data: nothing },
  'POST /user/reset_two_factor/:id': { summary: "Remove another user's second factor", data: nothing },
  'POST /role/update_role_permission/:id': {
    summary: "Set a role's permissions",
    body: object({ permission_ids: ids }),
    data: named('role'),
  },

  'GET /audit/datatables': {
    summary: 'One page of the history',
    query: {
      resource: string,
      record_id: integer,
      with_children: boolean,
      action: oneOf(...HISTORY_ACTIONS),
      start_date: day,
      end_date: day,
      search: string,
      sort_direction: oneOf('asc', 'desc'),
      current_page: integer,
      pagesize: integer,
    },
    data: page(
      object({
        id: integer,
        at: instant,
        user_name: maybe,
        action: string,
        resource: string,
        record_id: nullable(integer),
        changes: { type: ['object', 'null'] },
        title: maybe,
        restorable: boolean,
      }),
    ),
  },
  'POST /audit/restore/:id': { summary: 'Bring back what this entry deleted', data: object({ id: integer }) },

  'GET /dashboard': {
    summary: "The year's four totals",
    query: year,
    data: array(object({ title: string, total: integer })),
  },
  'GET /dashboard/chart': {
    summary: "The year's twelve months",
    query: year,
    data: array(object({ month: string, total: integer })),
  },
  'GET /dashboard/list_by_status': {
    summary: "The year's shipments by current status",
    query: year,
    data: array(object({ status: string, color: maybe, total: integer })),
  },
  'GET /dashboard/attention': {
    summary: 'How many shipments need attention',
    data: array(object({ key: string, total: integer })),
  },
  'GET /dashboard/backup': {
    summary: 'How the daily backup is doing',
    data: object({ state: oneOf('ok', 'failed', 'old', 'off'), at: nullable(instant), error: maybe }),
  },

  'GET /transaction/detail': {
    summary: 'A shipment as visitors would see it, published or not',
    query: { id: integer },
    data: named('Tracking'),
  },
  'POST /transaction/publish/:id': {
    summary: 'Publish a shipment, or take it back',
    body: object({ publish: integer }),
    data: named('transaction'),
  },
  'POST /transaction/revoke_link/:id': {
    summary: 'End the private link, and get the new one',
    data: object({ share_url: maybe }),
  },
  'POST /transaction/mark_eta_correction/:id': {
    summary: 'Say that the latest change of the ETA only corrected a mistake',
    body: object({ from: day, to: day }),
    data: nothing,
  },
  'POST /transaction/bulk_status': {
    summary: 'Add a status to many shipments',
    body: object({ ids, ...statusInputs }, ['ids', 'date', 'shippment_status_id']),
    data: object({ ids }),
  },
  'POST /transaction/bulk_eta': {
    summary: 'Move the ETA of many',
    body: object(
      {
        ids,
        eta: day,
        eta_reason: string,
        eta_is_correction: integer,
        etd: day,
        vessel: string,
        voyage: string,
        notify: integer,
      },
      ['ids', 'eta'],
    ),
    data: object({ ids }),
  },
  'POST /transaction/bulk_publish': {
    summary: 'Publish many',
    body: object({ ids, publish: integer }),
    data: object({ ids }),
  },
  'GET /transaction/download_all_evidence/:id': { summary: "A shipment's evidence as a zip", ...zip },
  'GET /transaction_status/download_evidences/:id': { summary: "A status's evidence as a zip", ...zip },

  'GET /public/tracking': {
    summary: 'A published shipment, by its number or the key of its private link',
    query: { id: string, ref: string, match: integer, key: string },
    data: named('Tracking'),
  },
  'GET /public/tracking/file': {
    summary: 'A shared file of a private link',
    query: { key: string, file: string },
    sends: ['application/octet-stream'],
  },
  'GET /public/unsubscribe': {
    summary: 'The page that a mail links to',
    query: { key: string },
    sends: ['text/html'],
  },
  'POST /public/unsubscribe': {
    summary: 'Get no more mail, or with undo, get it again',
    query: { key: string, undo: string },
    sends: ['text/html'],
  },
};
