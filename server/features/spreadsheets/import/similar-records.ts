import { loosen } from '../../../../contract/folding';
import { fieldOf } from '../../../../resources/define/resource';
import { readColumn } from '../../../db/upgrade/ddl';
import { preferredKeyField, matchesOtherKeyFields, findByLeadingKey } from './candidates';
import { keyOf, type Group } from './group';
import { naturalKeysOf } from './natural-keys';
import type { Run } from './run';

/**
 * Gives the function that finds, for groups that match nothing, the records that they may be meant for:
 * one whose key differs only in punctuation, or one that has a lesser key, such as a shipment whose B/L has only now come.
 */
export function similarRecordFinder(run: Run) {
  const { writer, resource, lastId } = run;
  const keys = naturalKeysOf(resource);
  const [[lead = '', ...others] = []] = keys;
  const isPlainName =
    others.length === 0 && lead === resource.title && !('lookup' in fieldOf(resource, lead));
  let names: Map<string, number> | undefined;

  return async (groups: readonly Group[]): Promise<(readonly [Group, { id: number }[]])[]> => {
    if (groups.length === 0 || lastId === 0) return [];
    if (isPlainName)
      names ??= new Map(
        (await readColumn(writer.db, resource.table, lead)).map(({ id, cell }) => [loosen(String(cell)), id]),
      );
    const lesser = groups.map(({ key, entries: [entry] }) =>
      typeof key === 'object'
        ? keyOf(run, entry, keys.slice(keys.findIndex(([name]) => name === key.names[0]) + 1))
        : undefined,
    );
    const sharingLead = await findByLeadingKey(run, [...groups.map(({ key }) => key), ...lesser], loosen);

    return groups.flatMap((group, at) => {
      const [own, other] = [group.key, lesser[at]];
      if (typeof own !== 'object') return [];
      const named = names?.get(loosen(own.leads[0] ?? ''));
      const rows = [
        ...(named
          ? [{ id: named }]
          : sharingLead(own).filter((row) => matchesOtherKeyFields(resource, row, own))),
        ...(typeof other === 'object'
          ? sharingLead(other).filter(
              (row) =>
                matchesOtherKeyFields(resource, row, other) && !preferredKeyField(resource, row, other),
            )
          : []),
      ];
      return rows.length > 0 ? [[group, rows] as const] : [];
    });
  };
}
