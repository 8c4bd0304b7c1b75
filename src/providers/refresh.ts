import type { QueryClient } from '@tanstack/react-query';
import type { Identifier } from 'react-admin';
import { isObject } from '../../contract/envelope';
import type { Resource } from '../../resources/define';
import type { Catalogue } from '../../resources/define/catalogue';
import { allFields } from '../../resources/define/resource';
import historyScreen from '../../resources/screens/history';

/** The tables from which the profile is made, beside those that the menu counts. */
const IN_PROFILE = ['user', 'role', 'permission', 'menu', 'setting'];

export type Refresh = (name: string, deletedIds?: readonly Identifier[]) => Promise<void>;

/** Returns the function that loads again what a write to a resource touched. A query's key starts with its resource. */
export function createRefresh(queryClient: QueryClient, catalogue: Catalogue): Refresh {
  const refersTo = (resource: Resource, { table }: Resource) =>
    allFields(resource).some((field) => 'target' in field && catalogue.get(field.target).table === table);

  /** Records show the names of those that they refer to, and count or sum up those that refer to them. */
  function touchedBy(written: Resource): unknown[] {
    const related = catalogue.all.filter(
      (other) => other.table === written.table || refersTo(other, written) || refersTo(written, other),
    );
    return [
      ...related.map(({ name }) => name),
      historyScreen.name,
      (IN_PROFILE.includes(written.table) || written.menu?.count) && 'profile',
      written.table === 'setting' && 'company settings',
    ];
  }

  return async (name, deletedIds = []) => {
    const written = catalogue.all.find((each) => each.name === name);
    const touched = written ? touchedBy(written) : [];
    await queryClient.invalidateQueries({
      predicate({ queryKey: [first, method, params] }) {
        const isGone =
          first === name &&
          method === 'getOne' &&
          isObject(params) &&
          deletedIds.map(String).includes(String(params.id));
        // A restore from the history and the undoing of an import may touch any record.
        return (name === historyScreen.name || name === 'import' || touched.includes(first)) && !isGone;
      },
    });
  };
}
