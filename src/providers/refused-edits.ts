import type { QueryClient } from '@tanstack/react-query';
import type { ApiError } from '../../contract/api-error';
import type { SaveParams } from './record-calls';
import type { Session } from './session';

/**
 * Wraps `create` or `update`. A stock form cannot merge or outlast a session, and by default `Edit` closes before
 * it saves. So when a save fails, this keeps what was sent, unless the form is still open and can be corrected.
 */
export function keepIfRefused<Params extends SaveParams, Result>(
  save: (name: string, params: Params) => Promise<Result>,
  { session, queryClient }: { session: Session; queryClient: QueryClient },
): typeof save {
  return (name, params) => {
    const { data, previousData, meta } = params;
    const [userId, page] = [session.userId, globalThis.location?.pathname];
    if (meta?.isGeneratedForm || ('id' in params && !previousData)) return save(name, params);
    return save(name, params).catch((error: ApiError) => {
      const onScreen = queryClient.getQueriesData({ type: 'active' }).map(([, shown]) => shown);
      const isOpen = previousData ? onScreen.includes(previousData) : page === globalThis.location?.pathname;
      if (!isOpen || error.status === 401 || error.status === 409)
        session.keepRefused({ userId, name, data, previousData, error });
      throw error;
    });
  };
}
