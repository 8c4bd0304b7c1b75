import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import type { Resource } from '../../../../resources/define/resource';
import type { Reader, Writer } from '../../../records/core/reader';
import type { Line } from '../cells/cell';
import type { Group } from './group';

declare module '../../../records/core/rules' {
  interface Rules {
    importing?: ImportRules;
  }
}

/** The hooks that a resource's import needs beyond its schema. */
export interface ImportRules {
  /** Reshapes a file, such as the UN/LOCODE list, to rows under our headings. Returns undefined for other files. */
  adapt?(lines: readonly Line[], options: ImportOptions): { lines: Line[]; countries?: string[] } | undefined;
  /** Adds to the inputs of groups that are about to be stored. */
  complete?(writer: Writer, groups: readonly Group[]): Promise<void>;
  /** Stores the values of the schema's `importFields`, once the groups' own records are stored. */
  follow?(writer: Writer, groups: readonly Group[]): Promise<void>;
}

export function importRulesOf(reader: Reader, { table }: Resource): ImportRules[] {
  return reader.rulesFor(table).flatMap(({ importing }) => importing ?? []);
}
