import { useEffect, useEffectEvent } from 'react';
import { useStoreContext } from 'react-admin';
import type { SavedView } from '../../../contract/calls/views';
import { fold } from '../../../contract/folding';
import { LIMITS } from '../../../contract/limits';
import type { Resource } from '../../../resources/define';
import { useProfile } from '../../providers';
import { useAction } from '../../ui';
import { useSavedViews } from './use-saved-views';

/** A view as release 0.1.0 kept it in the browser. */
interface BrowserView {
  name: string;
  search: string;
  columns?: SavedView['columns'];
}

/** Moves the views that this browser has kept to the server. Each stays in the browser until the server has it. */
export function useBrowserViews(resource: Resource): void {
  const store = useStoreContext();
  const { user } = useProfile();
  const { views, isLoaded } = useSavedViews(resource);
  const key = `views.${user.id}.${resource.name}`;
  const waiting = () => store.getItem<BrowserView[]>(key, []) ?? [];

  const moving = useAction(
    async (api) => {
      const own = views.filter(({ user_id }) => user_id === user.id);
      for (const { name, search: query, columns } of waiting()) {
        // Another browser may have brought a view of this name, which must not be replaced by a different one.
        const free = freeName(
          name,
          own.filter((view) => view.query !== query),
        );
        own.push(await api.call('POST {resource}/views', { resource, body: { name: free, query, columns } }));
        store.setItem(
          key,
          waiting().filter((view) => view.name !== name),
        );
      }
    },
    { success: null },
  );

  const start = useEffectEvent(() => waiting().length > 0 && moving.run());
  useEffect(() => void (isLoaded && start()), [isLoaded]);
}

function freeName(wanted: string, taken: readonly SavedView[]): string {
  for (let count = 1; ; count += 1) {
    const suffix = count === 1 ? '' : ` (${count})`;
    const name =
      [...wanted]
        .slice(0, LIMITS.viewNameLength - suffix.length)
        .join('')
        .trim() + suffix;
    if (!taken.some((view) => fold(view.name) === fold(name))) return name;
  }
}
