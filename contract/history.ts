export const HISTORY_ACTIONS = [
  'create',
  'update',
  'delete',
  'restore',
  'import',
  'undo_import',
  'merge',
  'sign_in',
  'sign_in_failed',
  'two_factor_on',
  'two_factor_off',
  'recovery_codes_made',
  'token_made',
  'token_ended',
] as const;

export type HistoryAction = (typeof HISTORY_ACTIONS)[number];

/** For how many days things are kept. */
export const KEPT_DAYS = { deleted: 30, imports: 30, signIns: 90, mail: 90, unattached: 1 } as const;
