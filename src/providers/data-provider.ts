import simpleRestProvider from 'ra-data-simple-rest';
import type { AnswerOf, CallName, ItemOf } from '../../contract/calls';
import { pageOf, payloadOf } from '../../contract/envelope';
import { PUBLIC_CALLS, type PublicSetting } from '../../contract/public-calls';
import type { Catalogue } from '../../resources/define/catalogue';
import { sharedPart } from '../../resources/define/fields';
import type { Values } from '../../resources/define/fields/field-type';
import type { Resource } from '../../resources/define/resource';
import type { Row } from '../../resources/define/row';
import { HISTORY } from '../../resources/define/screens';
import { toHttpCall, type CallArgs } from './declared-call';
import { fileCalls } from './file-calls';
import type { Http, Method } from './http';
import { importCalls } from './import-calls';
import { listCalls } from './list-calls';
import type { Session } from './session';

export type HaluanDataProvider = ReturnType<typeof createDataProvider>;

type One = Promise<{ data: Row }>;

/** Resources are known here by their schema's name. */
export function createDataProvider(http: Http, session: Session, catalogue: Catalogue) {
  const rest = simpleRestProvider('', (address, options) => restAsOurs(http, catalogue, address, options));
  const lists = listCalls(http, session, catalogue);
  /** The rows of each resource's last list, for as long as this session has written nothing. */
  const loaded = new Map<string, Row[]>();
  session.subscribe(() => loaded.clear());
  const writing = <Result>(call: Promise<Result>) => call.finally(() => loaded.clear());

  /** simple-rest turns every body into JSON, so a form with files goes past it. */
  async function sendForm({ api }: Resource, path: string, values: Values, id?: number): One {
    const form = new FormData();
    for (const [name, value] of Object.entries(values)) {
      if (value !== undefined) form.set(name, value instanceof File ? value : String(value ?? ''));
    }
    return { data: rowIn(await http.json('POST', `${api}/${path}`, { body: form }), id) };
  }

  return {
    ...rest,
    ...lists,
    ...fileCalls(http, catalogue),
    ...importCalls(http, catalogue),

    async getList(...[name, params]: Parameters<typeof lists.getList>) {
      if (name === HISTORY.name) return lists.getHistory(params);
      const page = await lists.getList(name, params);
      loaded.set(name, page.data);
      return page;
    },

    async getOne(name: string, { id, meta }: { id: number; meta?: { fresh?: boolean } }): One {
      const row = meta?.fresh ? undefined : loaded.get(name)?.find((each) => each.id === id);
      return row && isWhole(catalogue.get(name), row) ? { data: row } : rest.getOne<Row>(name, { id });
    },

    create(name: string, { data }: { data: Values }): One {
      const resource = catalogue.get(name);
      return writing(
        isMultipart(resource, data)
          ? sendForm(resource, 'store', data)
          : rest.create<Values, Row>(name, { data }),
      );
    },

    update(name: string, { id, data }: { id: number; data: Values }): One {
      const resource = catalogue.get(name);
      const params = { id, data, previousData: undefined };
      return writing(
        isMultipart(resource, data)
          ? sendForm(resource, `update/${id}`, data, id)
          : rest.update(name, params),
      );
    },

    delete: (name: string, { id }: { id: number }): One => writing(rest.delete<Row>(name, { id })),

    /** Makes a call that `contract/calls/` declares, for hand-written pages. */
    async call<Name extends CallName>(name: Name, ...args: CallArgs<Name>) {
      const [method, path, options] = toHttpCall(name, ...args);
      const answering = http.json(method, path, options);
      return { data: payloadOf(await (method === 'GET' ? answering : writing(answering))) as AnswerOf<Name> };
    },

    /** The same for a call that answers with a list, in whichever of the envelope's shapes that comes. */
    async callList<Name extends CallName>(name: Name, ...args: CallArgs<Name>) {
      return { data: pageOf<ItemOf<Name>>(await http.json(...toHttpCall(name, ...args))).result };
    },

    async getPublicSettings() {
      return { data: pageOf<PublicSetting>(await http.json('GET', PUBLIC_CALLS.settings)).result };
    },
  };
}

/** Makes the call that simple-rest asks for, with our verb and path, and takes its row out of the envelope. */
async function restAsOurs(
  http: Http,
  catalogue: Catalogue,
  address: string,
  { method = 'GET', body }: RequestInit = {},
) {
  const [, name = '', id] = address.split('/');
  const { api, showBy = 'GET' } = catalogue.get(name);
  const calls: Record<string, [Method, string]> = {
    GET: [showBy, `show/${id}`],
    POST: ['POST', 'store'],
    PUT: ['POST', `update/${id}`],
    DELETE: ['DELETE', `delete/${id}`],
  };
  const [verb, path] = calls[method] ?? [];
  if (!verb) throw new Error(`The API hasExtension no counterpart of ${method} ${address}.`);
  const json = rowIn(await http.json(verb, `${api}/${path}`, { body }), Number(id ?? 0));
  return { status: 200, headers: new Headers(), body: '', json };
}

/** react-admin insists on an id in every answer, which another API's writes need not give. */
function rowIn(body: unknown, id = 0): Row {
  return { id, ...(payloadOf(body) as Partial<Row> | null) } as Row;
}

function isMultipart({ fields }: Resource, data: Values): boolean {
  return Object.entries(fields).some(
    ([name, field]) => sharedPart(field).multipart && (field.sendAs ?? name) in data,
  );
}

/** Whether a list's row has all that the form needs. */
function isWhole({ fields }: Resource, row: Row): boolean {
  return Object.entries(fields).every(
    ([name, field]) => name in row || field.derived || field.extra || sharedPart(field).writeOnly,
  );
}
