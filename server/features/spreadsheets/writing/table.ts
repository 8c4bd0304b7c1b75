import type { CellStyle, OutCell } from '../../../../resources/define/fields/sheet-part';

/** What is written to a file. Rows come in batches, so that it never has to be held whole. */
export interface OutTable {
  name: string;
  /** `style` is also given to the empty cells below, so that what is typed there keeps its zeros. */
  columns: readonly { heading: string; style: CellStyle }[];
  batches: AsyncIterable<OutCell[][]> | Iterable<OutCell[][]>;
}
