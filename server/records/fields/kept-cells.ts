import { isObject } from '../../../contract/envelope';
import { loosen } from '../../../contract/folding';
import { LIMITS } from '../../../contract/limits';
import { isTypoOf } from '../../../contract/typo';
import { asText, type Values } from '../../../resources/define/fields/field-type';
import type { ScalarField } from '../../../resources/define/fields/scalars';

type Cells = Record<string, ScalarField>;

/**
 * Gives repeating rows the stored values of the `keptIfOmitted` keys that they leave out. A program that was written
 * before those keys existed then erases none of them.
 */
export function withKeptCells(cells: Cells, given: readonly unknown[], stored: readonly Values[]): unknown[] {
  const kept = Object.keys(cells).filter((key) => cells[key]?.keptIfOmitted);
  const rows = given.filter(isObject);
  if (rows.every((row) => kept.every((key) => row[key] !== undefined))) return [...given];
  const matches = matchStored(cells, rows, stored);

  return given.map((row) => {
    const old = isObject(row) && matches.get(row);
    if (!old) return row;
    // A file's name stays only with that file.
    const outdated = Object.entries(cells).flatMap(([key, cell]) =>
      'nameIn' in cell && row[key] !== undefined && row[key] !== old[key] ? cell.nameIn : [],
    );
    const omitted = kept.filter((key) => row[key] === undefined && !outdated.includes(key));
    return { ...row, ...Object.fromEntries(omitted.map((key) => [key, old[key]])) };
  });
}

/**
 * Finds the stored row that each given row stands for, by its first cell. Where that cell stands twice, rows that agree
 * in their other cells go together. With a typo corrected in the first cell, it is still the same row.
 */
function matchStored(cells: Cells, given: readonly Values[], stored: readonly Values[]): Map<Values, Values> {
  const [first = '', ...others] = Object.keys(cells);
  const identities = new Map(
    [...given, ...stored].map((row) => [row, loosen(asText(row[first]).slice(0, LIMITS.textLength))]),
  );
  const identityOf = (row: Values) => identities.get(row) ?? '';
  const isSame = (row: Values, old: Values) => identityOf(row) === identityOf(old);
  const agrees = (row: Values, old: Values, key: string) => asText(row[key]) === asText(old[key]);
  const files = others.filter((key) => cells[key]?.type === 'file');

  const tests: (typeof isSame)[] = [
    (row, old) => files.some((key) => Boolean(old[key]) && agrees(row, old, key)),
    (row, old) => isSame(row, old) && others.every((key) => row[key] === undefined || agrees(row, old, key)),
    isSame,
    // Two rows with files are often named alike, as Form D and Form E are, and must not take each other's.
    (row, old) => files.length === 0 && identityOf(row) !== '' && isTypoOf(identityOf(old), identityOf(row)),
  ];
  const matches = new Map<Values, Values>();
  const unmatched = [...stored];
  for (const fits of tests) {
    for (const row of given.filter((each) => !matches.has(each))) {
      const at = unmatched.findIndex((old) => fits(row, old));
      if (at >= 0) for (const old of unmatched.splice(at, 1)) matches.set(row, old);
    }
  }
  return matches;
}
