/**
 * What this server offers beyond the basic calls. The admin shows each only when the profile lists it,
 * so it also runs against an API that has none of them.
 */
export const EXTENSIONS = [
  'filters',
  'ids',
  'logout',
  'evidence_files',
  'extra_fields',
  'reorder',
  'account',
  'own_permissions_only',
  'spreadsheets',
  'bulk',
  'attention',
  'search',
  'history',
  'security',
  'totals',
  'idempotency',
  'jobs',
  'merge',
  'views',
  'next_statuses',
  'setup',
  'customers',
  /** Listed only while the server can send any. */
  'mail',
] as const;
export type Extension = (typeof EXTENSIONS)[number];
