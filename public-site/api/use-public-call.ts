import { use, useEffect, useState } from 'react';
import { apiAddress, withQuery, type Query } from '../../contract/api-address';
import { ApiError } from '../../contract/api-error';
import { pageOf, payloadOf } from '../../contract/envelope';
import { fetchApi, jsonOf } from '../../contract/fetch-api';
import { PageContext, type RawAnswer } from './page-context';

/** Neither while it loads. */
export interface Outcome<Data> {
  data?: Data;
  error?: ApiError;
}

function outcomeOf<Data>({ status, body }: RawAnswer): Outcome<Data> {
  return status < 400 ? { data: payloadOf(body) as Data } : { error: new ApiError(status, body) };
}

/** The data of a public call: what the server drew the page with, or else fetched. A new `visit` asks again. */
export function usePublicCall<Data>(path: string, query?: Query, visit = ''): Outcome<Data> {
  const page = use(PageContext);
  const call = withQuery(path, query);
  const key = `${visit} ${call}`;
  const [answered, setAnswered] = useState(() => {
    const given = page.answers[call];
    return given && { key, outcome: outcomeOf<Data>(given) };
  });
  const isAnswered = answered?.key === key;
  page.onCall?.(call);

  useEffect(() => {
    if (isAnswered) return;
    let isWanted = true;
    const settle = (outcome: Outcome<Data>) => isWanted && setAnswered({ key, outcome });
    fetchApi(apiAddress(call))
      .then(jsonOf)
      .then(
        (body) => settle(outcomeOf({ status: 200, body })),
        (error: unknown) => settle({ error: error instanceof ApiError ? error : new ApiError(0, undefined) }),
      );
    return () => {
      isWanted = false;
    };
  }, [call, key, isAnswered]);

  return isAnswered ? answered.outcome : {};
}

/** A public list, whether it comes as an array or as a page. */
export function usePublicList<Item>(path: string, query?: Query): Outcome<Item[]> {
  const { data, error } = usePublicCall<unknown>(path, query);
  return { data: data === undefined ? undefined : pageOf<Item>({ data }).result, error };
}
