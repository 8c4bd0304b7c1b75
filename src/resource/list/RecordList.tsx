import type { ReactNode } from 'react';
import { ListBase, type SortPayload } from 'react-admin';
import type { Resource } from '../../../resources/define';
import { useToast } from '../../providers';

interface RecordListProps {
  resource: Resource;
  /** Lists only this parent's children, and keeps its state out of the address, which is the parent's. */
  parentId?: number;
  sort?: SortPayload;
  children: ReactNode;
}

/** The state and rows of a list: search, filters, sort and page. */
export function RecordList({
  resource,
  parentId,
  sort = { field: 'id', order: 'DESC' },
  children,
}: RecordListProps) {
  const toast = useToast();
  return (
    <ListBase
      resource={resource.name}
      sort={sort}
      perPage={10}
      filter={{ parentId }}
      disableSyncWithLocation={parentId !== undefined}
      storeKey={false}
      // The route has checked already.
      disableAuthentication
      queryOptions={{ meta: { options: false }, onError: (error) => toast.failure(error) }}
    >
      {children}
    </ListBase>
  );
}
