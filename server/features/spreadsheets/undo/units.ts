import type { Selectable } from 'kysely';
import type { Catalogue } from '../../../../resources/define/catalogue';
import type { Values } from '../../../../resources/define/fields/field-type';
import type { Resource } from '../../../../resources/define/resource';
import type { SystemTables } from '../../../db/system-tables';

/** What an import did to one record, over all its saves. */
export interface Saved {
  resource: Resource;
  id: number;
  /** The former values of the fields that it changed, or null if it created the record. */
  before: Values | null;
  /** The versions that the record had before and after the import. */
  from: number;
  to: number;
  changeIds: number[];
}

/** What is undone or kept as a whole: a row's record with the children that the row saved, or a record that rows named. */
export interface Unit {
  resource: Resource;
  id: number;
  isRow: boolean;
  saved: Saved[];
}

/** Returns an import's units in the order in which to undo them: changes first, and then the latest creation first. */
export function unitsOf(
  catalogue: Catalogue,
  imported: Resource,
  changes: readonly Selectable<SystemTables['import_change']>[],
): Unit[] {
  const units = new Map<string, Unit>();
  for (const { id: changeId, record_id: id, row_id, version, ...change } of changes) {
    const resource = catalogue.all.find(({ name }) => name === change.resource);
    if (!resource) continue;
    const owner = row_id === null ? { resource, id } : { resource: imported, id: row_id };
    const key = `${owner.resource.name} ${owner.id}`;
    const unit = units.get(key) ?? { ...owner, isRow: row_id !== null, saved: [] };
    units.set(key, unit);

    const before: Values | null = JSON.parse(change.before ?? 'null');
    const earlier = unit.saved.find((each) => each.resource === resource && each.id === id);
    if (!earlier)
      unit.saved.push({
        resource,
        id,
        before,
        from: change.from_version,
        to: version,
        changeIds: [changeId],
      });
    else
      Object.assign(earlier, {
        before: earlier.before && { ...before, ...earlier.before },
        to: version,
        changeIds: [...earlier.changeIds, changeId],
      });
  }
  const rank = (unit: Unit) => (!isCreated(unit) ? 0 : unit.isRow ? 1 : 2);
  return [...units.values()].reverse().sort((a, b) => rank(a) - rank(b));
}

export const isOwnRecord = (unit: Unit, { resource, id }: Saved) =>
  resource === unit.resource && id === unit.id;

export const isCreated = (unit: Unit) =>
  unit.saved.some((saved) => isOwnRecord(unit, saved) && !saved.before);

/** Sorts items under their resources, in the order in which those first appear. */
export function byResource<Item extends { resource: Resource }>(
  items: readonly Item[],
): [Resource, Item[]][] {
  const resources = new Set(items.map(({ resource }) => resource));
  return [...resources].map((resource) => [resource, items.filter((item) => item.resource === resource)]);
}
