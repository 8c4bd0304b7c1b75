import { useIsMutating, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import {
  useDataProvider,
  useGetOne,
  useRecordContext,
  type DataProvider,
  type Identifier,
} from 'react-admin';
import type { AnswerOf, CallName, RequestOf } from '../../contract/calls';
import type { Resource, RowOf } from '../../resources/define';
import type { HaluanDataProvider } from './data-provider';
import { resourceOfCall, type CallArgs } from './declared-call';

/** The data provider, behind react-admin's wrapper that hands every failure to the auth provider. */
export function useApi(): HaluanDataProvider {
  return useDataProvider<HaluanDataProvider & DataProvider>();
}

/** The answer of a declared `GET` call. It is loaded again after a write that touches its resource. */
export function useCall<Name extends CallName>(
  name: Name,
  request: RequestOf<Name>,
  options?: Omit<UseQueryOptions<AnswerOf<Name>>, 'queryKey'>,
) {
  const api = useApi();
  return useQuery({
    queryKey: [resourceOfCall(name, request), name, { ...request, resource: undefined }],
    queryFn: () => api.call<Name>(name, ...([request] as CallArgs<Name>)),
    ...options,
  });
}

/** One record for a page. It has a cache entry of its own that goes with the page, so a form never starts from an old copy. */
export function useRecord<R extends Resource>(resource: R, id: Identifier | undefined) {
  return useGetOne<RowOf<R>>(
    resource.name,
    { id: (Number(id) || 0) as RowOf<R>['id'], meta: { forPage: true } },
    { gcTime: 0 },
  );
}

/** Whether one of react-admin's mutations, which all have a key, is under way or waits for an undo. */
export function useIsSaving(): boolean {
  return useIsMutating({ predicate: ({ options }) => options.mutationKey !== undefined }) > 0;
}

/** The record of the `RecordContext` around, typed by its schema. */
export function useRow<R extends Resource>(resource: R): RowOf<R> {
  const row = useRecordContext<RowOf<R>>();
  if (!row) throw new Error(`This component needs a ${resource.name} in a RecordContext.`);
  return row;
}
