import type { GetManyReferenceParams, Identifier } from 'react-admin';
import type { ApiError } from '../../contract/api-error';
import type { AnswerOf, CallName, ItemOf } from '../../contract/calls';
import { pageOf, payloadOf } from '../../contract/envelope';
import { PUBLIC_CALLS, type PublicSetting } from '../../contract/public-calls';
import type { Catalogue } from '../../resources/define/catalogue';
import { resourceOfCall, toHttpCall, type CallArgs } from './declared-call';
import { fileCalls } from './file-calls';
import type { Http } from './http';
import { importCalls } from './import-calls';
import { listCalls } from './list-calls';
import { recordCalls, type SaveParams } from './record-calls';
import type { Refresh } from './refresh';
import type { Session } from './session';

export type HaluanDataProvider = ReturnType<typeof createDataProvider>;

/** Some records of `updateMany` or `deleteMany` were refused. The others are done. */
export class PartlyRefused extends Error {
  constructor(readonly refusals: readonly { id: Identifier; error: Error }[]) {
    super([...new Set(refusals.map(({ error }) => error.message))].slice(0, 3).join(' '));
    this.cause = refusals.at(-1)?.error;
  }
}

/** Resources are known here by their schema's name. After each write, `refresh` loads again what it touched. */
export function createDataProvider(http: Http, session: Session, catalogue: Catalogue, refresh: Refresh) {
  const records = recordCalls(http, catalogue);
  const { getByIds, ...lists } = listCalls(http, session, catalogue);

  /** A form closes without waiting for the lists behind it. */
  async function saving<Result>(name: string, call: Promise<Result>): Promise<Result> {
    const result = await call;
    void refresh(name);
    return result;
  }

  async function forEach(ids: readonly Identifier[], write: (id: Identifier) => Promise<unknown>) {
    const refusals: { id: Identifier; error: Error }[] = [];
    for (const id of ids) await write(id).catch((error: Error) => refusals.push({ id, error }));
    if (refusals.length > 0) throw new PartlyRefused(refusals);
    return { data: [...ids] };
  }

  return {
    ...lists,
    ...fileCalls(http, catalogue),
    ...importCalls(http, catalogue, refresh),
    getOne: records.getOne,

    async getMany(name: string, { ids }: { ids: readonly Identifier[] }) {
      if (session.hasExtension('ids')) return { data: await getByIds(name, ids) };
      return { data: await Promise.all(ids.map(async (id) => (await records.getOne(name, { id })).data)) };
    },

    getManyReference: (name: string, { target, id, filter, ...params }: GetManyReferenceParams) =>
      lists.getList(name, { ...params, filter: { ...filter, [target]: id }, meta: { options: false } }),

    create: (name: string, params: SaveParams) => saving(name, records.create(name, params)),
    update: (name: string, params: SaveParams & { id: Identifier }) =>
      saving(name, records.update(name, params)),

    updateMany: (name: string, { ids, data }: SaveParams & { ids: Identifier[] }) =>
      forEach(ids, (id) => records.update(name, { id, data })).finally(() => refresh(name)),

    delete: (name: string, { id }: { id: Identifier }) =>
      records.delete(name, { id }).finally(() => refresh(name, [id])),

    deleteMany: (name: string, { ids }: { ids: Identifier[] }) =>
      forEach(ids, (id) => records.delete(name, { id })).finally(() => refresh(name, ids)),

    /** Makes a call that `contract/calls/` declares, for hand-written pages. */
    async call<Name extends CallName>(name: Name, ...args: CallArgs<Name>) {
      const refreshIfWritten = () => !name.startsWith('GET') && refresh(resourceOfCall(name, args[0]));
      const body = await http.json(...toHttpCall(name, ...args)).catch(async (error: ApiError) => {
        // Somebody else wrote first, or removed a selected record, so what is on screen is outdated.
        if (error.status === 409 || name.includes('/bulk_')) await refreshIfWritten();
        throw error;
      });
      await refreshIfWritten();
      return payloadOf(body) as AnswerOf<Name>;
    },

    /** The same for a call that answers with a list, in whichever of the envelope's shapes that comes. */
    callList: async <Name extends CallName>(name: Name, ...args: CallArgs<Name>) =>
      pageOf<ItemOf<Name>>(await http.json(...toHttpCall(name, ...args))).result,

    getPublicSettings: async () =>
      pageOf<PublicSetting>(await http.json('GET', PUBLIC_CALLS.settings)).result,
  };
}
