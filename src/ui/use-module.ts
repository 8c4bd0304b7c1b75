import { useEffect, useState } from 'react';

/** Like the browser's own module cache, this lasts as long as the page. */
const loaded = new WeakMap<object, unknown>();

/** Loads code on first use, and is undefined until then. With `lazy`, React would show the fallback for at least 300 ms. */
export function useModule<Module>(load: (() => Promise<Module>) | undefined): Module | undefined {
  const [outcome, setOutcome] = useState<{ error?: unknown }>({});
  const module = load && (loaded.get(load) as Module | undefined);
  useEffect(() => {
    if (!load || module) return;
    load()
      .then((result) => void loaded.set(load, result))
      .then(
        () => setOutcome({}),
        (error: unknown) => setOutcome({ error }),
      );
  }, [load, module]);
  if (outcome.error) throw outcome.error;
  return module;
}
