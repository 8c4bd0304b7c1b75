import { defineResource, description, icon, integer, NAME, reference, text } from '../define';

export default defineResource({
  name: 'menu',
  label: 'Menu',
  idPrefix: 'M',
  merge: false,
  menu: { group: 'master-users', icon: 'menu', order: 10 },
  fields: {
    parent_id: reference('menu', { label: { en: 'Parent', id: 'Induk' }, search: true }),
    name: text({ label: { ...NAME, mixed: 'Nama' }, required: true, search: true }),
    order: integer({ label: { en: 'Order', id: 'Urutan' }, min: 0 }),
    url: text({ label: 'URL', format: 'link', search: true }),
    icon: icon({ label: { en: 'Icon', id: 'Ikon' } }),
    permission_id: reference('permission', { label: { en: 'Permission', id: 'Izin' }, search: true }),
    description: description(),
  },
  naturalKeys: [['name', 'parent_id']],
  columns: ['icon', 'name', 'parent_id', 'url', 'permission_id'],
});
