import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import type { Phrase } from '../../../../i18n/server/phrase';
import type { Values } from '../../../../resources/define/fields/field-type';
import type { Resource } from '../../../../resources/define/resource';
import type { Reader, Writer } from '../../../records/core/reader';
import type { Line } from '../cells/cell';
import type { Group } from './group';

declare module '../../../records/core/rules' {
  interface Rules {
    importing?: ImportRules;
  }
}

/** One row of a file before its cells are read. Columns go by their names in a mapping, such as `containers.seal`. */
export interface SheetRow {
  /** Returns a cell's text, which is empty if the file has no such column. */
  text(name: string): string;
  /** Replaces a cell's text. The file need not have the column. */
  set(name: string, text: string): void;
  /** Whether the column shares its cells with another, under a heading such as `Vessel/Voy`. */
  isPaired(name: string): boolean;
  /** The values of the row that this one continues. */
  headValues?: Values;
  warn(name: string, warning: Phrase): void;
  refuse(name: string, problem: Phrase): void;
}

/** The hooks that a resource's import needs beyond its schema. */
export interface ImportRules {
  /** Reshapes a file, such as the UN/LOCODE list, to rows under our headings. Returns undefined for other files. */
  adapt?(lines: readonly Line[], options: ImportOptions): { lines: Line[]; countries?: string[] } | undefined;
  /** Moves what a cell holds besides its own value, such as the size behind a container's number, to the right column. */
  rearrange?(row: SheetRow): void;
  /** Reads a name that no record has as a name and the start of a code, as `Ningbo, CN` is. Any import that refers to the resource uses it. */
  splitName?(text: string): { name: string; codePrefix: string } | undefined;
  /** Adds to the inputs of groups that are about to be stored. */
  complete?(writer: Writer, groups: readonly Group[]): Promise<void>;
  /** Stores the values of the schema's `importFields`, once the groups' own records are stored. */
  follow?(writer: Writer, groups: readonly Group[]): Promise<void>;
}

export function importRulesOf(reader: Reader, { table }: Resource): ImportRules[] {
  return reader.rulesFor(table).flatMap(({ importing }) => importing ?? []);
}
