/** The menu entries and permissions that belong to no resource. */

export const DASHBOARD = {
  name: 'dashboard',
  label: { en: 'Dashboard', id: 'Dasbor' },
  icon: 'view-dashboard',
  order: 10,
  permission: 'view dashboard',
} as const;

export const HISTORY = {
  name: 'audit',
  label: { en: 'History', id: 'Riwayat' },
  icon: 'history',
  order: 60,
  permission: 'view audit',
} as const;

export const SCREENS = [DASHBOARD, HISTORY];
