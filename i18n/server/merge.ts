import type { Label } from '../../contract/label';

/** What the server says about merging duplicates. */
export const MERGE_TEXTS = {
  merged: { en: 'The records are merged.', id: 'Data berhasil digabung.' },
} satisfies Record<string, Label>;
