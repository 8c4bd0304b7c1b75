import { sql } from 'kysely';
import type { Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Sql } from '../../db/database';
import type { ColumnSpec, IndexSpec } from '../../db/table-spec';
import type { Reader } from '../records';
import type { ServerPart, Slot, TableOf } from './server-part';

/** What a resource's table and a table of repeating rows both do with their fields. */

export type PartOf = (field: Field) => ServerPart<Field>;

export function columnsOf(partOf: PartOf, slots: readonly Slot[], tableOf: TableOf): ColumnSpec[] {
  return slots.flatMap(({ name, field }) => partOf(field).columns(name, field, tableOf));
}

export function indexesOf(partOf: PartOf, slots: readonly Slot[]): IndexSpec[] {
  return slots.flatMap((slot) => partOf(slot.field).indexes?.(slot) ?? []);
}

/** What a query selects to read the slots' values. */
export function selectionOf(partOf: PartOf, reader: Reader, slots: readonly Slot[]): Sql {
  const selected = slots.flatMap((slot) => Object.entries(partOf(slot.field).select(slot, reader)));
  return sql.join(selected.map(([key, value]) => sql`${value} as ${sql.id(key)}`));
}

/** Turns the cells that were selected into the values on the wire, in place. */
export function decodeSlots(
  partOf: PartOf,
  reader: Reader,
  slots: readonly Slot[],
  rows: readonly Values[],
): void {
  for (const { name, field } of slots) {
    const { decode } = partOf(field);
    for (const row of decode ? rows : []) {
      const cell = row[name];
      if (typeof cell === 'string' || typeof cell === 'number') row[name] = decode?.(cell, reader);
    }
  }
}
