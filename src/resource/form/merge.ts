import type { Values } from '../../../resources/define';
import { isSameInput, type Field } from '../../../resources/define/fields';
import type { RowsField } from '../../../resources/define/fields/rows';
import { browserPart } from '../../fields';
import type { Versions } from '../../fields/browser-part';
import { mapVersions } from '../../fields/merge-lists';
import { valuesOfField, type NamedFields } from './form-values';
import { canMatchRows, isSameRow, matchRows } from './match-rows';

/** Something that both people changed, each in their own way. */
export interface Conflict {
  /** Tells it from the record's other conflicts. */
  key: string;
  /** For a cell: the repeating field, its row, and the cell by which that row is known. */
  within?: { name: string; field: Field; row: Values; identity: readonly [string, Field] };
  /** The field or cell, and the two sets of values that hold it. A removed row is an empty list. */
  name: string;
  field: Field;
  mine: Values;
  theirs: Values;
  combined?: string;
}

export type Choice = 'mine' | 'theirs' | { combined: string };
export type Decide = (conflict: Conflict) => Choice;

/** Joins my changes to theirs, field by field. `decide` is asked wherever the two contradict each other. */
export function merge(fields: NamedFields, records: Versions<Values>, decide: Decide): Values {
  const merged = fields.map(([name, field]) => {
    const versions = mapVersions(records, (record) => record[name]);
    const { base, mine, theirs } = versions;
    const take = (side: 'mine' | 'theirs') => valuesOfField(name, field, records[side]);
    if (isSameInput(field, base, mine) || isSameInput(field, mine, theirs)) return take('theirs');
    if (isSameInput(field, base, theirs)) return take('mine');

    const part = browserPart(field);
    if ('fields' in field && canMatchRows(Object.entries(field.fields), versions))
      return { [name]: mergeRows(name, field, versions, decide) };
    if (part.merge) return { [name]: part.merge(versions, field) };
    const combined = part.combine?.(versions, field);
    const choice = decide({ ...records, key: name, name, field, combined });
    return typeof choice === 'string' ? take(choice) : { [name]: choice.combined };
  });
  return Object.assign({}, records.theirs, ...merged);
}

function mergeRows(name: string, field: RowsField, versions: Versions, decide: Decide): Values[] {
  const cells = Object.entries(field.fields);
  const [identity] = cells;

  return matchRows(cells, versions).flatMap(({ base, mine, theirs }, at): Values[] => {
    const key = `${name}.${at}`;
    const listOf = (row?: Values) => ({ [name]: row ? [row] : [] });
    const chooseRow = () => decide({ key, name, field, mine: listOf(mine), theirs: listOf(theirs) });
    if (mine && theirs && clashOverFile(cells, { base: base ?? {}, mine, theirs }))
      return [chooseRow() === 'mine' ? mine : theirs];
    if (mine && theirs) {
      const within = identity && { name, field, row: base ?? mine, identity };
      const inRow: Decide = (cell) => decide({ ...cell, key: `${key}.${cell.key}`, within });
      return [merge(cells, { base: base ?? {}, mine, theirs }, inRow)];
    }
    const kept = mine ?? theirs;
    if (!kept || (base && isSameRow(cells, kept, base))) return [];
    if (!base) return [kept];
    // One removed the row that the other changed.
    return (chooseRow() === 'mine') === (kept === mine) ? [kept] : [];
  });
}

/** A file goes with its name and its switches. Merged cell by cell, mine could get the name or the sharing of theirs. */
function clashOverFile(cells: NamedFields, { base, mine, theirs }: Versions<Values>): boolean {
  const files = cells.filter(([, cell]) => cell.type === 'file');
  const bound = cells.filter(([, cell]) => cell.type === 'file' || cell.type === 'toggle');
  return !isSameRow(files, mine, theirs) && !isSameRow(bound, base, mine) && !isSameRow(bound, base, theirs);
}
