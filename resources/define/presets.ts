import { integer } from './fields/integer';
import { text } from './fields/text';
import { toggle } from './fields/toggle';

/** Fields that many resources have, word for word. */

export const NAME = { en: 'Name', id: 'Nama' } as const;
export const IMAGE = { en: 'Image', id: 'Gambar' } as const;

/** The name of a piece of master data: required, searched, and used once. */
export const uniqueName = () =>
  text({ label: { ...NAME, mixed: 'Nama' }, heading: NAME, required: true, unique: true, search: true });

/** Name it as the resource's `active` field. */
export const activeStatus = () =>
  toggle({
    label: 'Status',
    default: 1,
    words: {
      on: { en: 'Active', id: 'Aktif' },
      off: { en: 'Inactive', id: 'Nonaktif', mixed: 'Non-Active' },
    },
  });

/** A status that the API has and the screens do not show. */
export const hiddenStatus = () => ({ ...activeStatus(), form: false }) as const;

export const title = () => text({ label: { en: 'Title', id: 'Judul' }, required: true, search: true });

/** Name it as the `orderBy` of a resource with `reorder`. A new record has none, and so comes last. */
export const manualOrder = () =>
  integer({ label: { en: 'Order', id: 'Urutan' }, min: 0, form: false, extra: true });

export const description = () =>
  text({
    label: { en: 'Description', id: 'Keterangan', mixed: 'Keterangan' },
    heading: { en: 'Description', id: 'Keterangan' },
    multiline: true,
    search: true,
  });

/** Starter records that are nothing but their names. */
export function named(...names: string[]): Record<string, { name: string }> {
  return Object.fromEntries(names.map((name) => [name, { name }]));
}
