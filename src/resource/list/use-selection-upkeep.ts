import { useEffect, useEffectEvent } from 'react';
import { useGetList, useListContext } from 'react-admin';
import { useProfile } from '../../providers';
import { IDS_PER_CALL } from '../../providers/list-calls';

/** Keeps a selection to rows that the list has. Another filter clears it, and a row that no longer matches leaves it. */
export function useSelectionUpkeep() {
  const { resource, data = [], selectedIds, filter, filterValues, onSelect } = useListContext();
  const selection = JSON.stringify(filterValues);
  const clear = useEffectEvent(() => onSelect([]));
  useEffect(() => clear(), [selection]);

  const id = selectedIds.filter((each) => !data.some((row) => row.id === each)).slice(0, IDS_PER_CALL);
  const params = {
    filter: { ...filterValues, ...filter, id },
    pagination: { page: 1, perPage: id.length },
    meta: { options: false },
  };
  useGetList(resource, params, {
    enabled: useProfile().hasExtension('ids') && id.length > 0,
    gcTime: 0,
    onSuccess: (found) =>
      onSelect(selectedIds.filter((each) => !id.includes(each) || found.data.some((row) => row.id === each))),
  });
}
