import { createCatalogue, type Catalogue } from './define/catalogue';
import type { Resource } from './define/resource';

/** Every schema file, by its path from the project's root. */
export function schemaFiles(): Record<string, Resource> {
  const modules = import.meta.glob<{ default: Resource }>(['./*/*.ts', '!./define/**', '!**/*.test.ts'], {
    eager: true,
  });
  return Object.fromEntries(
    Object.entries(modules).map(([path, module]) => [path.replace('.', 'resources'), module.default]),
  );
}

export function loadCatalogue(): Catalogue {
  return createCatalogue(schemaFiles());
}
