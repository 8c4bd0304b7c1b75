import type { ImportFinding, ImportReport } from '../../../../contract/calls/spreadsheets';
import type { Language } from '../../../../contract/label';
import { LIMITS } from '../../../../contract/limits';
import type { Phrase } from '../../../../i18n/server/phrase';
import { say } from '../../../../i18n/server/say';
import { asText } from '../../../../resources/define/fields/field-type';

export interface Finding {
  row: number;
  column: string | null;
  phrase: Phrase;
}

/** A cell that shows how a file writes its dates or numbers. */
export type Example = Omit<Finding, 'phrase'> & { value: string };

/** Collects the errors and warnings of an import. */
export class Findings {
  readonly errors: Finding[] = [];
  readonly warnings: Finding[] = [];
  /** How the first cells with several values were read. */
  readonly lists: ImportReport['lists'] = [];
  /** Whether an error concerns the whole file, so that no row can be imported. */
  isBlocked = false;

  fail(row: number, column: string | null, phrase: Phrase): void {
    this.errors.push({ row, column, phrase });
  }

  block(row: number, column: string | null, phrase: Phrase): void {
    this.fail(row, column, phrase);
    this.isBlocked = true;
  }

  warn(row: number, column: string | null, phrase: Phrase): void {
    this.warnings.push({ row, column, phrase });
  }

  noteList(row: number, column: string | null, text: string, values: readonly unknown[]): void {
    if (this.lists.length < LIMITS.importFindings)
      this.lists.push({ row, column, text, values: values.map(asText) });
  }
}

/** Translates findings and sorts them by row. A message that applies to every row alike is listed once. */
export function translateFindings(findings: readonly Finding[], language: Language): ImportFinding[] {
  const seen = new Set<string>();
  return findings
    .toSorted((a, b) => a.row - b.row)
    .map(({ row, column, phrase }) => ({ row, column, key: phrase.key, message: say(phrase, language) }))
    .filter(({ key, message }) => !LISTED_ONCE.includes(key) || (!seen.has(message) && seen.add(message)))
    .map(({ row, column, key, message }) => ({ row, column, message, option: ANSWERED_BY[key] }));
}

const ANSWERED_BY: Partial<Record<Phrase['key'], ImportFinding['option']>> = {
  whichDateOrder: 'date_order',
  bothDateOrders: 'date_order',
  whichYear: 'year',
  hiddenRows: 'include_hidden',
  whichDecimalMark: 'decimal_mark',
  bothDecimalMarks: 'decimal_mark',
  doubtedDecimalMark: 'decimal_mark',
};

const LISTED_ONCE: readonly Phrase['key'][] = [
  'noColumnFor',
  'serialDate',
  'roundedToScale',
  'statusDatedEta',
  'placeholder',
  'dittoMarks',
  'continuedRows',
  'unlikelyYear',
  'nameAboveAddress',
];
