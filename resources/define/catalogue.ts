import { findMistakes, isResource, isScreen, type SchemaFiles } from './mistakes';
import { allFields, type Resource } from './resource';
import type { Screen } from './screen';

/** Every resource and screen of the application. */
export interface Catalogue {
  all: readonly Resource[];
  get(name: string): Resource;
  screens: readonly Screen[];
}

export class SchemaError extends Error {}

/** Takes schemas by file name, and refuses them with every mistake that their types could not catch. */
export function createCatalogue(files: SchemaFiles): Catalogue {
  const mistakes = findMistakes(files);
  if (mistakes.length > 0) throw new SchemaError(mistakes.join('\n'));

  const byName = new Map(
    Object.values(files)
      .filter(isResource)
      .map((resource) => [resource.name, resource]),
  );
  return {
    all: [...byName.values()],
    screens: Object.values(files).filter(isScreen),
    get(name) {
      const resource = byName.get(name);
      if (!resource) throw new SchemaError(`There is no resource named "${name}".`);
      return resource;
    },
  };
}

/** Who may list one parent's records: also whoever may view a detail page that shows them. */
export function childListPermissions(catalogue: Catalogue, child: Resource): string[] {
  const pages = catalogue.all.filter(({ detail }) => detail?.children?.includes(child.name));
  return [...new Set([child, ...pages].flatMap(({ permissions }) => permissions.view))];
}

/** Options are open to whoever may use the resource, or any screen that refers to it. */
export function optionPermissions(catalogue: Catalogue, resource: Resource): string[] {
  const users = [resource, ...referringFields(catalogue, resource).map(({ owner }) => owner)];
  return [...new Set(users.flatMap(({ permissions }) => Object.values(permissions).flat()))];
}

/** The reference fields, of any resource, that point to this one. */
export function referringFields(catalogue: Catalogue, resource: Resource) {
  return catalogue.all.flatMap((owner) =>
    allFields(owner).flatMap((field) =>
      'target' in field && field.target === resource.name ? [{ owner, field }] : [],
    ),
  );
}

/** The names of the permissions that the code checks. */
export function checkedPermissions(catalogue: Catalogue): Set<string> {
  return new Set([
    ...catalogue.screens.map(({ permission }) => permission),
    ...catalogue.all.flatMap((resource) => Object.values(resource.permissions).flat()),
  ]);
}
