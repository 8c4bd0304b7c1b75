import { RolePermissionPage } from '../features/access/RolePermissionPage';
import type { Custom } from '../resource/custom';

export const routes: Custom['routes'] = [
  { path: ':id/permission', action: 'update', element: <RolePermissionPage /> },
];
