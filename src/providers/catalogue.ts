import { useEffect, useState } from 'react';
import { loadCatalogue } from '../../resources';

export let catalogue = loadCatalogue();

/** Under `npm run dev`, a changed schema takes the place of the old one. Loading the whole page again takes seconds. */
const changes = new EventTarget();
if (import.meta.hot) {
  const announce = () => changes.dispatchEvent(new Event('change'));
  import.meta.hot.on('haluan:recovered', announce);
  import.meta.hot.accept('../../resources/index.ts', (module) => {
    catalogue = module?.loadCatalogue() ?? catalogue;
    announce();
  });
}

/** Counts those changes, as a key for whatever has to start again with each. */
export function useCatalogueVersion(): number {
  const [version, setVersion] = useState(0);
  useEffect(() => {
    const count = () => setVersion((last) => last + 1);
    changes.addEventListener('change', count);
    return () => changes.removeEventListener('change', count);
  }, []);
  return version;
}
