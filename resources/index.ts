import { createCatalogue, type Catalogue } from './define/catalogue';
import { isResource, isScreen, type SchemaFiles } from './define/mistakes';

/** The default export of every schema file, by its path from the project's root. */
export function schemaFiles(): SchemaFiles {
  const modules = import.meta.glob<{ default?: SchemaFiles[string] }>(
    ['./*.ts', './*/*.ts', '!./index.ts', '!./define/**', '!**/*.test.ts'],
    { eager: true },
  );
  // Directly in this folder, a file that is no schema is one that schemas import.
  const schemas = Object.entries(modules).filter(
    ([path, module]) => isResource(module.default) || isScreen(module.default) || path.lastIndexOf('/') > 1,
  );
  return Object.fromEntries(
    schemas.map(([path, module]) => [path.replace('.', 'resources'), module.default]),
  );
}

export function loadCatalogue(): Catalogue {
  return createCatalogue(schemaFiles());
}
