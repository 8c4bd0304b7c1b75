import { parseDisplayId } from '../../../../contract/display-id';
import { phrase } from '../../../../i18n/server/phrase';
import { cellAt, cellText, isEmpty, shownText, type Line } from '../cells/cell';
import { isDittoMark } from '../cells/placeholders';
import type { Sheet } from './row-kinds';

/** Lets each ditto mark stand for the cell above it, and returns whether all could. An exported row is taken as written. */
export function fillDittoMarks(
  { resource, table, mapped, findings }: Sheet,
  line: Line,
  above: Line | undefined,
  isImported: boolean,
): boolean {
  const marks = mapped.filter(
    ({ index, column }) => isDittoMark(shownText(line.cells[index]).trim()) && !('unique' in column.field),
  );
  if (marks.length === 0) return true;
  const id = mapped.find(({ column }) => column.name === 'id');
  if (id && parseDisplayId(resource.idPrefix, cellText(cellAt(line, id.index)))) return true;

  let areFilled = true;
  for (const { index, column } of marks) {
    const from = column.entryKey ? above : (above?.continues ?? above);
    const source = from ? cellAt(from, index) : '';
    const isUnknown =
      !from || isDittoMark(cellText(source)) || (isEmpty(source) && from.struck?.includes(index));
    const at = [line.number, table.headings[index] ?? null] as const;
    if (isImported && isUnknown)
      findings.fail(...at, phrase('dittoWithoutCell', { value: shownText(line.cells[index]) }));
    else if (isImported) findings.warn(...at, phrase('dittoMarks'));
    if (isUnknown) areFilled = false;
    else line.cells[index] = { kind: 'merged', text: '', source };
  }
  return areFilled;
}
