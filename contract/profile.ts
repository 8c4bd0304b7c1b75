export interface MenuEntry {
  name: string;
  url: string | null;
  icon: string | null;
  /** How many records wait for attention there. */
  count?: number;
  childrens: MenuEntry[];
}

/**
 * What this server offers beyond the basic calls. The admin shows each only when the profile lists it,
 * so it also runs against an API that has none of them.
 */
export const EXTENSIONS = [
  'filters',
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
  /** Listed only while the server can send any. */
  'mail',
] as const;
export type Extension = (typeof EXTENSIONS)[number];

export interface Profile {
  user: { id: number; name: string; username: string; role_name: string };
  permissions: string[];
  menus: MenuEntry[];
  extensions: Extension[];
  /** The company's zone, in which every instant is shown. */
  time_zone: string;
  /** With `required`, the user has no permissions until they have set it up. */
  two_factor?: 'on' | 'off' | 'required';
  is_administrator?: boolean;
}
