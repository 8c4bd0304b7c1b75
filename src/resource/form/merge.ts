import { fold } from '../../../contract/folding';
import { isSameInput, type Field } from '../../../resources/define/fields';
import { asText, type Values } from '../../../resources/define/fields/field-type';
import type { RowsField } from '../../../resources/define/fields/rows';
import { browserPart } from '../../fields';
import type { Versions } from '../../fields/browser-part';
import { mapVersions } from '../../fields/merge-lists';
import { valuesOfField, type NamedFields } from './form-values';

/** Something that both people changed, each in their own way. */
export interface Conflict {
  /** Names it among the others: the field, and for repeating rows also the row and the cell. */
  path: string[];
  /** For a cell, the row that it is in. */
  row?: Values;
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
    if ('fields' in field) return { [name]: mergeRows(name, field, versions, decide) };
    if (part.merge) return { [name]: part.merge(versions, field) };
    const combined = part.combine?.(versions, field);
    const choice = decide({
      path: [name],
      name,
      field,
      mine: records.mine,
      theirs: records.theirs,
      combined,
    });
    return typeof choice === 'string' ? take(choice) : { [name]: choice.combined };
  });
  return Object.assign({}, records.theirs, ...merged);
}

/** A row is known by its first field, such as a container's number. Their rows come first, then those that I added or renamed. */
function mergeRows(name: string, field: RowsField, versions: Versions, decide: Decide): Values[] {
  const cells = Object.entries(field.fields);
  const isSame = (a: Values, b: Values, compared = cells) =>
    compared.every(([key, cell]) => isSameInput(cell, a[key], b[key]));
  const idOf = (row: Values) => fold(asText(row[cells[0]?.[0] ?? ''])).replaceAll(' ', '');
  const rows = mapVersions(
    versions,
    (value): Values[] => [value ?? []].flat().filter((row) => !isSame(row as Values, {})) as Values[],
  );

  /** For each base row, what one side made of it: the row with its identity, or a new one that differs only in that and that the other side lacks. */
  function match(side: Values[], other: Values[]): (Values | undefined)[] {
    const left = new Set(side);
    function take(fits: (row: Values) => boolean) {
      const found = [...left].find(fits);
      if (found) left.delete(found);
      return found;
    }
    const isRenamed = (old: Values, at: number) => (row: Values) =>
      isSame(row, old, cells.slice(1)) &&
      (side[at] === row || !isSame(old, {}, cells.slice(1))) &&
      !other.some((each) => idOf(each) === idOf(row));
    const same = rows.base.map((old) => take((row) => idOf(row) === idOf(old)));
    return rows.base.map((old, at) => same[at] ?? take(isRenamed(old, at)));
  }

  const [myRows, theirRows] = [match(rows.mine, rows.theirs), match(rows.theirs, rows.mine)];
  const triples: Partial<Versions<Values>>[] = rows.base.map((base, at) => ({
    base,
    mine: myRows[at],
    theirs: theirRows[at],
  }));
  for (const theirs of rows.theirs) if (!theirRows.includes(theirs)) triples.push({ theirs });
  for (const mine of rows.mine.filter((row) => !myRows.includes(row))) {
    const twin = triples.find(
      (each) => !each.base && !each.mine && each.theirs && idOf(each.theirs) === idOf(mine),
    );
    if (twin) twin.mine = mine;
    else triples.push({ mine });
  }
  const position = ({ base, mine, theirs }: Partial<Versions<Values>>) =>
    theirs && !(base && mine && idOf(mine) !== idOf(base)) ? rows.theirs.indexOf(theirs) : rows.theirs.length;

  return triples
    .toSorted((a, b) => position(a) - position(b))
    .flatMap(({ base, mine, theirs }, at): Values[] => {
      const path = [name, String(at)];
      if (mine && theirs) {
        const inRow: Decide = (conflict) =>
          decide({ ...conflict, path: [...path, conflict.name], row: base ?? mine });
        return [merge(cells, { base: base ?? {}, mine, theirs }, inRow)];
      }
      const kept = mine ?? theirs;
      if (!base || !kept) return kept ? [kept] : [];
      if (isSame(kept, base)) return [];
      // One removed the row that the other changed.
      const sides = { mine: mine ? [mine] : [], theirs: theirs ? [theirs] : [] };
      const choice = decide({
        path,
        name,
        field,
        mine: { [name]: sides.mine },
        theirs: { [name]: sides.theirs },
      });
      return choice === 'mine' ? sides.mine : sides.theirs;
    });
}
