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

/** What the import of a resource needs beyond its schema. */
export interface ImportRules {
  /** Turns a published list that it knows into rows under our headings. */
  adapt?(lines: readonly Line[], options: ImportOptions): { lines: Line[]; countries: string[] } | undefined;
  /** Adds to the inputs of groups that are about to be stored. */
  complete?(writer: Writer, groups: readonly Group[]): Promise<void>;
  /** Stores what the schema's `importFields` say, once the groups' own records are stored. */
  follow?(writer: Writer, groups: readonly Group[]): Promise<void>;
}

export function importRulesOf(reader: Reader, { table }: Resource): ImportRules[] {
  return reader.rulesFor(table).flatMap(({ importing }) => importing ?? []);
}
