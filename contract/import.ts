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

export interface ImportOptions {
  /** Otherwise it is a preview, and nothing is stored. */
  commit?: boolean;
  /** A column's heading for a field, or null for none. Fields that it leaves out are found by their headings. */
  mapping?: Record<string, string | null>;
  /** What a field is wherever the file says nothing. A reference is a name, or an id as a number. */
  defaults?: Record<string, string | number | boolean | null>;
  date_order?: DateOrder;
  create_missing?: boolean;
  skip_invalid?: boolean;
  sheet?: string;
  header_row?: number;
  /** Of a code list, only these countries. */
  countries?: string[];
  /** The report also brings the bad rows as a workbook. */
  skipped_file?: boolean;
}

export interface ImportFinding {
  /** As a spreadsheet numbers it. */
  row: number;
  /** Its heading; null for what concerns a whole row. */
  column: string | null;
  message: string;
}

export interface ImportProgress {
  done: number;
  total: number;
}

export interface ImportReport {
  committed: boolean;
  sheets: string[];
  sheet: string | null;
  header_row: number;
  columns: string[];
  /** All that can be mapped. */
  fields: { name: string; label: string; required: boolean }[];
  mapping: Record<string, string>;
  /** The first rows by heading, and their numbers. */
  rows: Record<string, string>[];
  row_numbers: number[];
  total_rows: number;
  /** The order that was used, if any date needed one. */
  date_order: DateOrder | null;
  needs_date_order: boolean;
  /** An error concerns the whole file, so skipping rows does not help. */
  blocked: boolean;
  /** The countries of a code list. */
  countries?: string[];
  created: number;
  updated: number;
  unchanged: number;
  /** Rows of the file that cannot be imported. */
  invalid: number;
  /** Names that no record has, by field. */
  missing: { field: string; label: string; names: string[]; count: number; may_create: boolean }[];
  errors: ImportFinding[];
  warnings: ImportFinding[];
  error_count: number;
  warning_count: number;
  /** An xlsx, as base64. */
  skipped_file?: string;
}
