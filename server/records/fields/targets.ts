import { sql } from 'kysely';
import { phrase, type Phrase } from '../../../i18n/server/phrase';
import type { ReferenceField } from '../../../resources/define/fields/reference';
import type { ReferencesField } from '../../../resources/define/fields/references';
import type { Cell, Cells } from '../../db/database';
import type { Reader, Writer } from '../core/reader';
import { queryByIds } from './query-by-ids';

type ReferringField = ReferenceField | ReferencesField;

/** A record that a field may refer to. */
export interface Target {
  /** The target's id, its title as `name`, and the fields that the referring field lists in `carry`. */
  shown: Cells & { id: number };
  isActive: boolean;
  parentId: Cell;
}

/** Returns the columns that a referring field reads from its target, whose table has the alias `t`. */
export function shownColumns({ catalogue }: Reader, field: ReferringField) {
  const carried = (field.carry ?? []).map((name) => sql.id('t', name));
  return sql.join([sql`t.id`, sql`${sql.id('t', catalogue.get(field.target).title)} as name`, ...carried]);
}

export async function readTargets(reader: Writer, field: ReferringField, ids: Iterable<number>) {
  // A deleted record is restored as it was, even if its targets have since become inactive.
  const isRestoring = reader.source === 'restore';
  const { table, active, parent } = reader.catalogue.get(field.target);
  const rows = await queryByIds(
    reader,
    [field, 'targets'],
    [...new Set(ids)],
    (isInIds) => sql<Target['shown']>`
    select ${shownColumns(reader, field)},
      ${active ? sql.id('t', active) : sql`1`} as target__active,
      ${parent ? sql.id('t', parent.field) : sql`null`} as target__parent
    from ${sql.id(table)} t where ${isInIds(sql`t.id`)}`,
  );
  return new Map<number, Target>(
    rows.map(({ target__active, target__parent = null, ...shown }) => [
      shown.id,
      { shown, isActive: target__active === 1 || isRestoring, parentId: target__parent },
    ]),
  );
}

/** Returns the reason why a record cannot be newly chosen, or undefined if it can. */
export function selectionError(
  field: ReferringField,
  id: number,
  target: Target | undefined,
): Phrase | undefined {
  if (!target) return phrase('unknownReference', { field: field.label, id: String(id) });
  if (!target.isActive)
    return phrase('inactiveReference', { field: field.label, name: String(target.shown.name) });
  return undefined;
}
