import simpleRestProvider from 'ra-data-simple-rest';
import type { Identifier } from 'react-admin';
import { ApiError } from '../../contract/api-error';
import { payloadOf } from '../../contract/envelope';
import type { Row, Values } from '../../resources/define';
import type { Catalogue } from '../../resources/define/catalogue';
import { inputNames, isSameInput, sharedPart, toInput } from '../../resources/define/fields';
import { inputFields, type Resource } from '../../resources/define/resource';
import type { Http, Method } from './http';

export interface SaveParams {
  /** Values under the names that a record has them. Other keys are left out. */
  data: Values;
  previousData?: Row;
  meta?: { isGeneratedForm?: boolean };
}

/** The calls on one record. ra-data-simple-rest makes their addresses, and its client adds the token and the envelope. */
export function recordCalls(http: Http, catalogue: Catalogue) {
  const rest = (method: Method, form?: FormData) =>
    simpleRestProvider('', async (address, { body } = {}) => {
      const json = payloadOf(await http.json(method, address.slice(1), { body: form ?? body }));
      return { status: 200, headers: new Headers(), body: '', json };
    });

  async function save(name: string, params: SaveParams, id?: Identifier) {
    const resource = catalogue.get(name);
    const data = requestBody(resource, params.data);
    if (id !== undefined) data.version = params.data.version;
    const client = rest('POST', asMultipart(resource, data));
    const saving =
      id === undefined
        ? client.create(`${resource.api}/store`, { data })
        : client.update(`${resource.api}/update`, { id, data, previousData: params.previousData });
    return withId(await saving.catch((error) => Promise.reject(forForm(error, resource, params))), id);
  }

  return {
    async getOne(name: string, { id }: { id: Identifier }) {
      const { api, showBy = 'GET' } = catalogue.get(name);
      return withId(await rest(showBy).getOne(`${api}/show`, { id }), id);
    },
    create: (name: string, params: SaveParams) => save(name, params),
    update: (name: string, params: SaveParams & { id: Identifier }) => save(name, params, params.id),
    delete: async (name: string, { id }: { id: Identifier }) =>
      withId(await rest('DELETE').delete(`${catalogue.get(name).api}/delete`, { id }), id),
  };
}

/** Each value that a save takes, under the name and in the shape that its call expects. */
export function requestBody(resource: Resource, values: Values): Values {
  const given = inputFields(resource).filter(([name]) => values[name] !== undefined);
  return Object.fromEntries(
    given.map(([name, field]) => [field.sendAs ?? name, toInput(field, values[name])]),
  );
}

/** react-admin needs an id in every answer, and another API's writes need not give one. */
function withId({ data }: { data: object | null }, id: Identifier = 0) {
  return { data: { id: Number(id), ...data } as Row };
}

function asMultipart(resource: Resource, body: Values): FormData | undefined {
  const hasFile = inputFields(resource).some(
    ([name, field]) => sharedPart(field).multipart && (field.sendAs ?? name) in body,
  );
  if (!hasFile) return undefined;
  const form = new FormData();
  for (const [name, value] of Object.entries(body)) {
    if (value !== undefined) form.set(name, value instanceof File ? value : String(value ?? ''));
  }
  return form;
}

/** Names a refusal's fields as the record does, and adds the `body.errors` that react-admin's forms read. */
function forForm(error: unknown, resource: Resource, { data, previousData }: SaveParams): unknown {
  if (!(error instanceof ApiError) || error.status !== 422) return error;
  const fields: Record<string, string> = {};
  const errors: Values = { root: { serverError: error.message } };
  for (const [key, message] of Object.entries(error.fields)) {
    const [head = '', ...inner] = key.split('.');
    const [name = head, field] =
      inputFields(resource).find((each) => inputNames(...each).includes(head)) ?? [];
    const path = [name, ...inner].join('.');
    fields[path] = message;
    // An error that no input clears would block every later submit, so only a field that surely has an input gets one.
    const isTyped =
      field && (previousData ? !isSameInput(field, data[name], previousData[name]) : name in data);
    if (isTyped && (inner.length > 0 || !('fields' in field))) errors[path] = message;
  }
  return Object.assign(error, { fields, body: { errors } });
}
