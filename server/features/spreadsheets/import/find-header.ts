import { cellText, isEmpty, type Line } from '../cells/cell';
import type { ScoreHeadings } from '../reading/delimited';
import { isPublicRemark, type HeadingMatcher } from './headings';

/** The headings are searched for in this many rows from the top. */
const HEAD_LINES = 40;
/** What a second row says of a heading that is complete without it. */
const UNIT = /^(\(.*\)|kgs?|cbm|m3|mt|tons?|lbs?|pcs)$/i;

export interface Header {
  /** One row with every column's heading. It has the number of the last of `rows`. */
  line: Line;
  /** The one or two rows that the headings stand in. */
  rows: Line[];
}

/** Finds the one or two rows with the most known headings. If no row has any, takes the first of the fullest rows. */
export function findHeader(
  lines: readonly Line[],
  matcher: HeadingMatcher,
  score: ScoreHeadings,
  chosenRow?: number,
): Header | undefined {
  const chosen = chosenRow === undefined ? undefined : lines.findIndex(({ number }) => number >= chosenRow);
  const head =
    chosen === undefined ? lines.slice(0, HEAD_LINES) : lines.slice(Math.max(0, chosen - 1), chosen + 2);
  const candidates = head.flatMap((line, index) => {
    // A first row may leave the column of row numbers unnamed.
    const filled =
      line.cells.filter((cell) => !isEmpty(cell)).length + (index === 0 && line.cells.length > 2 ? 1 : 0);
    const alone = { line, rows: [line], score: score(line.cells), filled };
    const upper = head[index - 1];
    if (upper?.number !== line.number - 1) return alone;
    const joined = joinRows(upper, line, matcher);
    const ofUpper = score(upper.cells);
    const ofBoth = Math.max(
      score(joined.cells),
      completesHeadings(upper, line, joined, matcher) ? ofUpper + 1 : 0,
    );
    // A row of values may look like the lower headings in one cell, but then every other cell spoils its heading.
    const isBetter = ofUpper > 0 && ofBoth > Math.max(ofUpper, alone.score);
    return isBetter ? [alone, { line: joined, rows: [upper, line], score: ofBoth, filled }] : alone;
  });
  return candidates
    .filter(({ rows }) => chosen === undefined || rows.some((row) => row === lines[chosen]))
    .sort((a, b) => b.score - a.score || b.filled - a.filled)[0];
}

/** Whether a row adds no column of its own, but a unit or a place to some of the headings above it, and spoils none. */
function completesHeadings(upper: Line, lower: Line, joined: Line, { recognise }: HeadingMatcher): boolean {
  const texts = ({ cells }: Line) => Array.from(cells, (cell = '') => cellText(cell));
  if (texts(lower).every((text) => text === '' || UNIT.test(text))) return true;
  const columnsIn = (line: Line) => texts(line).map((text) => recognise(text)?.column);
  const [own, kept] = [texts(lower), columnsIn(joined)];
  const known = columnsIn(upper).flatMap((column, at) => (column ? { column, isAlone: !own[at] } : []));
  return (
    !own.some((text) => /\d/.test(text)) &&
    known.some(({ isAlone }) => isAlone) &&
    known.some(({ isAlone }) => !isAlone) &&
    known.every(({ column }) => kept.includes(column))
  );
}

/** An upper heading, such as `Container`, holds for the lower ones from it to the next, such as `No.` and `Seal`. */
function joinRows(upper: Line, lower: Line, { recognise }: HeadingMatcher): Line {
  let group = '';
  const cells = Array.from({ length: Math.max(upper.cells.length, lower.cells.length) }, (_, index) => {
    const [above, own] = [cellText(upper.cells[index] ?? ''), cellText(lower.cells[index] ?? '')];
    group = own ? above || group : '';
    if (!group) return own || above;
    const whole = `${group} ${own}`;
    const column = recognise(own)?.column;
    if (!column || recognise(whole)) return whole;
    // The address under `Shipper` is not the consignee's, and the remark under `Trucking` is not for customers.
    const ofGroup = recognise(group)?.column;
    const belongsElsewhere = 'within' in column.field && ofGroup && ofGroup.name !== column.field.within;
    return belongsElsewhere || isPublicRemark(column) ? whole : own;
  });
  return { number: lower.number, cells };
}
