import type { Values } from '../../../resources/define/fields/field-type';
import type { Cells } from '../../db/database';
import type { ColumnSpec } from '../../db/table-spec';

/** Converts a record's values into the cells that are stored in these columns. */
export function encodeCells(columns: readonly ColumnSpec[], values: Values): Cells {
  const cells: Cells = {};
  for (const { name, companion, isList, normalise } of columns) {
    const given = values[companion?.of ?? name] ?? null;
    const value = isList && Array.isArray(given) ? given.join(', ') || null : given;
    if (value !== null && typeof value !== 'string' && typeof value !== 'number') {
      throw new TypeError(`The column ${name} cannot hold a value of the type ${typeof value}.`);
    }
    const derive = companion?.derive ?? normalise;
    cells[name] = derive && value !== null ? derive(String(value)) : value;
  }
  return cells;
}
