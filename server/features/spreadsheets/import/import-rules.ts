import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import type { Writer } from '../../../records/records';
import type { Line } from '../cells/cell';
import type { Group } from './group';

/** What the import of a resource needs beyond its schema. */
export interface ImportRules {
  /** Turns a published list that it knows into rows under our headings. */
  adapt?(lines: readonly Line[], options: ImportOptions): { lines: Line[]; countries: string[] } | undefined;
  /** Adds to the inputs of groups that are about to be stored. */
  complete?(writer: Writer, groups: readonly Group[]): Promise<void>;
  /** Stores what the schema's `importFields` say, once the groups' own records are stored. */
  follow?(writer: Writer, groups: readonly Group[]): Promise<void>;
}
