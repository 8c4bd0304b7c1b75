import { useEffect, useState, type ReactElement } from 'react';

type Draw<Module> = (module: Module) => ReactElement;

/**
 * Pages whose code is loaded when the first of them is opened. With `lazy`, React would keep each page blank for 300 ms,
 * however soon its code came.
 */
export function lazyRoute<Module>(load: () => Promise<Module>): (draw: Draw<Module>) => ReactElement {
  let loaded: Module | undefined;

  function Page({ draw }: { draw: Draw<Module> }) {
    const [outcome, setOutcome] = useState<{ module?: Module; error?: unknown }>({ module: loaded });
    useEffect(() => {
      if (outcome.module || outcome.error) return;
      load().then(
        (module) => setOutcome({ module: (loaded = module) }),
        (error: unknown) => setOutcome({ error }),
      );
    }, [outcome]);
    if (outcome.error) throw outcome.error;
    return outcome.module && draw(outcome.module);
  }

  return (draw) => <Page draw={draw} />;
}
