export const MIB = 1024 * 1024;

/** For how many days a closed shipment stays on the first list of its customer's page. */
export const RECENT_DAYS = 30;

export const LIMITS = {
  jsonBytes: MIB,
  textLength: 255,
  longTextLength: 10_000,
  /** A spreadsheet keeps this many digits of a number. */
  decimalDigits: 15,
  decimalScale: 6,
  imageBytes: 15 * MIB,
  imagePixels: 60_000_000,
  /** AVIF takes several times as much memory to decode as the other formats. */
  avifPixels: 20_000_000,
  evidenceBytes: 25 * MIB,
  evidenceFiles: 50,
  invoices: 500,
  containers: 500,
  references: 500,
  documents: 100,
  houses: 1_000,
  /** Above what the largest ships carry. */
  weightKg: 1_000_000_000,
  volumeCbm: 1_000_000,
  base64ZipBytes: 100 * MIB,
  pageSize: 1_000,
  plainList: 20_000,
  computedRows: 20_000,
  filters: 30,
  attentionDays: 3_650,
  /** Of one list: each user's own, and those that are shared. */
  savedViews: 30,
  viewNameLength: 60,
  idempotencyKeyLength: 255,
  passwordMinLength: 10,
  trackingMatches: 200,
  trackingCandidates: 5_000,
  importBytes: 25 * MIB,
  importUnpackedBytes: 200 * MIB,
  importParts: 10_000,
  importRows: 100_000,
  importColumns: 1_000,
  importCells: 10_000_000,
  /** What an import's report lists. Its counts cover all. */
  importFindings: 1_000,
  importChanges: 20_000,
} as const;
