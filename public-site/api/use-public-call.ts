import { useEffect, useState } from 'react';
import { apiAddress, type Query } from '../../contract/api-address';
import { ApiError } from '../../contract/api-error';
import { payloadOf } from '../../contract/envelope';
import { fetchApi, jsonOf } from '../../contract/fetch-api';

/** Neither while it loads. */
export interface Outcome<Data> {
  data?: Data;
  error?: ApiError;
}

/** The data of a public call. A new `visit` asks again, though the address is the same. */
export function usePublicCall<Data>(path: string, query?: Query, visit = ''): Outcome<Data> {
  const address = apiAddress(path, query);
  const key = `${visit} ${address}`;
  const [answered, setAnswered] = useState<{ key: string; outcome: Outcome<Data> }>();

  useEffect(() => {
    let isWanted = true;
    const settle = (outcome: Outcome<Data>) => isWanted && setAnswered({ key, outcome });
    fetchApi(address)
      .then(jsonOf)
      .then(
        (body) => settle({ data: payloadOf(body) as Data }),
        (error: unknown) => settle({ error: error instanceof ApiError ? error : new ApiError(0, undefined) }),
      );
    return () => {
      isWanted = false;
    };
  }, [address, key]);

  return answered?.key === key ? answered.outcome : {};
}
