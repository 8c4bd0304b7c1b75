import type { CellStyle, OutCell } from '../../../../resources/define/fields/sheet-part';

/** A table to write to a file. Rows come in batches, so that the whole table is never in memory. */
export interface OutTable {
  name: string;
  /** `style` also applies to the empty cells below the rows, so that what is typed there keeps its leading zeros. */
  columns: readonly { heading: string; style: CellStyle }[];
  batches: AsyncIterable<OutCell[][]> | Iterable<OutCell[][]>;
}
