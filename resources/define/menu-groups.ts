import type { IconName } from '../../contract/icons';
import type { Label } from '../../contract/label';

/** The sidebar's groups. A group's key is also the first segment of its resources' routes. */
export const MENU_GROUPS = {
  'master-transactions': {
    label: { en: 'Shipping Data', id: 'Data Pengiriman', mixed: 'Master Transactions' },
    icon: 'database',
    order: 30,
  },
  'master-website': {
    label: { en: 'Website', id: 'Situs Web', mixed: 'Master Website' },
    icon: 'web',
    order: 40,
  },
  'master-users': {
    label: { en: 'Users and Access', id: 'Pengguna dan Akses', mixed: 'Master Users' },
    icon: 'account-group',
    order: 50,
  },
} satisfies Record<string, { label: Label; icon: IconName; order: number }>;

export type MenuGroup = keyof typeof MENU_GROUPS;
