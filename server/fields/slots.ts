import { sql } from 'kysely';
import type { Field } from '../../resources/define/fields';
import type { Values } from '../../resources/define/fields/field-type';
import type { Sql } from '../db/database';
import type { ColumnSpec, IndexSpec } from '../db/table-spec';
import type { Reader } from '../records/records';
import type { ServerPart, Slot, TableOf } from './server-part';

/** What a resource's table and a table of repeating rows both do with their fields. */

export type PartOf = (field: Field) => ServerPart<Field>;

export function columnsOf(partOf: PartOf, slots: readonly Slot[], tableOf: TableOf): ColumnSpec[] {
  return slots.flatMap(({ name, field }) => partOf(field).columns(name, field, tableOf));
}

export function indexesOf(partOf: PartOf, slots: readonly Slot[]): IndexSpec[] {
  return slots.flatMap((slot) => partOf(slot.field).indexes?.(slot) ?? []);
}

/** Reads and decodes the slots' values, and whatever `also` selects. `from` is the rest of the query. */
export async function selectSlots<Also>(
  partOf: PartOf,
  reader: Reader,
  { slots, also, from }: { slots: readonly Slot[]; also: readonly Sql[]; from: Sql },
): Promise<(Values & Also)[]> {
  const selected = slots
    .flatMap((slot) => Object.entries(partOf(slot.field).select(slot, reader)))
    .map(([key, value]) => sql`${value} as ${sql.id(key)}`);
  const { rows } = await sql<Values & Also>`select ${sql.join([...also, ...selected])} from ${from}`.execute(
    reader.db,
  );

  const decoded: Values[] = rows;
  for (const { name, field } of slots) {
    const part = partOf(field);
    if (!part.decode) continue;
    for (const row of decoded) {
      const cell = row[name];
      if (typeof cell === 'string' || typeof cell === 'number') row[name] = part.decode(cell, reader);
    }
  }
  return rows;
}
