export const SHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

export const SHEET_TYPES: Record<SheetFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** An import that is asked for this answers in lines of JSON: its progress, then its envelope with a `status`. */
export const PROGRESS_TYPE = 'application/x-ndjson';

export interface ImportProgress {
  done: number;
  total: number;
}
