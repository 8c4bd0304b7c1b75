import { findMistakes } from './mistakes';
import type { Resource } from './resource';

/** Every resource of the application. */
export interface Catalogue {
  all: readonly Resource[];
  get(name: string): Resource;
}

export class SchemaError extends Error {}

/** Takes schemas by file name, and refuses them with every mistake that their types could not catch. */
export function createCatalogue(files: Record<string, Resource>): Catalogue {
  const mistakes = findMistakes(files);
  if (mistakes.length > 0) throw new SchemaError(mistakes.join('\n'));

  const byName = new Map(Object.values(files).map((resource) => [resource.name, resource]));
  return {
    all: [...byName.values()],
    get(name) {
      const resource = byName.get(name);
      if (!resource) throw new SchemaError(`There is no resource named "${name}".`);
      return resource;
    },
  };
}

/** The names of the permissions that the resources check. */
export function checkedPermissions(catalogue: Catalogue): Set<string> {
  return new Set(catalogue.all.flatMap((resource) => Object.values(resource.permissions).flat()));
}
