import { useEffect, useEffectEvent, useState } from 'react';
import { useToast } from '../providers/use-toast';
import { useI18n } from '../providers/use-i18n';

/** Like the browser's own module cache, this lasts as long as the page. */
const loaded = new WeakMap<object, unknown>();

/**
 * Loads code on first use, and is undefined until then. With `lazy`, React would show the fallback for at least 300 ms.
 * A failure is thrown for a whole page. For a part of one it is only a toast, so that the rest stays usable.
 */
export function useModule<Module>(load: (() => Promise<Module>) | undefined, of: 'page' | 'part' = 'part') {
  const toast = useToast();
  const { t } = useI18n();
  const [outcome, setOutcome] = useState<{ error?: unknown }>({});
  const module = load && (loaded.get(load) as Module | undefined);
  const fail = useEffectEvent((error: unknown) =>
    of === 'page' ? setOutcome({ error }) : toast.problem(t('offline')),
  );
  useEffect(() => {
    if (load && !module)
      load()
        .then((result) => void loaded.set(load, result))
        .then(() => setOutcome({}), fail);
  }, [load, module]);
  if (outcome.error) throw outcome.error;
  return module;
}
