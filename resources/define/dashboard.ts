/** The one menu entry and permission that belong to no resource. */
export const DASHBOARD = {
  name: 'dashboard',
  label: { en: 'Dashboard', id: 'Dasbor' },
  icon: 'view-dashboard',
  order: 10,
  permission: 'view dashboard',
} as const;
