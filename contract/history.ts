export const HISTORY_ACTIONS = [
  'create',
  'update',
  'delete',
  'restore',
  'sign_in',
  'sign_in_failed',
  'two_factor_on',
  'two_factor_off',
  'token_made',
  'token_ended',
] as const;

export type HistoryAction = (typeof HISTORY_ACTIONS)[number];

/** A secret's change has neither value. */
export interface Change {
  from?: unknown;
  to?: unknown;
  /** For a reference, what the two records were called at the time. */
  from_name?: unknown;
  to_name?: unknown;
}

export interface HistoryEntry {
  id: number;
  at: string;
  user_name: string | null;
  action: HistoryAction;
  resource: string;
  record_id: number | null;
  /** What the record is called now, or was when it was deleted. */
  title: string | null;
  /** By field. A deletion has the values that were lost, and a creation has none. */
  changes: Record<string, Change> | null;
  restorable: boolean;
}

/** For how many days things are kept. */
export const KEPT_DAYS = { deleted: 30, signIns: 90, mail: 90, unattached: 1 } as const;
