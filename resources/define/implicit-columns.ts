import type { Field } from './fields';

/** The columns that any list may show beside its own, described as fields so that they are drawn like them. */
export const IMPLICIT_COLUMNS = {
  created_by: { type: 'text', label: { en: 'Created By', id: 'Dibuat Oleh' } },
  updated_by: { type: 'text', label: { en: 'Updated By', id: 'Diubah Oleh' } },
  created_at: { type: 'instant', label: { en: 'Created', id: 'Dibuat' } },
  updated_at: { type: 'instant', label: { en: 'Updated', id: 'Diubah' } },
} satisfies Record<string, Field>;

export type ImplicitColumn = keyof typeof IMPLICIT_COLUMNS;

/** The field that a resource gets for its title, if that is a function. */
export const DISPLAY_NAME = 'display_name';

export const RESERVED_NAMES = [
  'id',
  'version',
  'created_by_id',
  'updated_by_id',
  ...Object.keys(IMPLICIT_COLUMNS),
];
