import type { ImportFinding } from '../../../../contract/calls/spreadsheets';
import type { Language } from '../../../../contract/label';
import type { Phrase } from '../../../../i18n/server/phrase';
import { say } from '../../../../i18n/server/say';

export interface Finding {
  row: number;
  column: string | null;
  phrase: Phrase;
}

/** What is wrong with a file, or worth a look. */
export class Findings {
  readonly errors: Finding[] = [];
  readonly warnings: Finding[] = [];
  /** An error concerns the whole file. */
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
}

/** From the top of the file. What holds for every row alike is said once. */
export function translateFindings(findings: readonly Finding[], language: Language): ImportFinding[] {
  const said = new Set<string>();
  return findings
    .toSorted((a, b) => a.row - b.row)
    .map(({ row, column, phrase }) => ({ row, column, key: phrase.key, message: say(phrase, language) }))
    .filter(({ key, message }) => !SAID_ONCE.includes(key) || (!said.has(message) && said.add(message)))
    .map(({ row, column, message }) => ({ row, column, message }));
}

const SAID_ONCE: readonly Phrase['key'][] = ['noColumnFor', 'serialDate', 'statusDatedEta'];
