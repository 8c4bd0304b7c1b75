import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { LIMITS } from '../../../contract/limits';
import permission from '../../../resources/access/permission';
import role from '../../../resources/access/role';
import { useApi, useProfile, useRecord } from '../../providers';
import { useAction } from '../../ui';
import type { Permission } from './permission-matrix';

/** A role's permissions, and the ticks made since. Only those are held here, so they go on top of a colleague's. */
export function useRolePermissions(id: string | undefined) {
  const api = useApi();
  const profile = useProfile();
  const [ticks, setTicks] = useState<ReadonlyMap<number, boolean>>(new Map());
  const record = useRecord(role, id);
  // Whoever may not view permissions still gets them as a select's options.
  const query = profile.can('view', permission) ? {} : { select2: true, limit: LIMITS.pageSize };
  const all = useQuery({
    queryKey: [permission.name, 'all'],
    queryFn: async () => {
      const data = await api.callList('GET {resource}', { resource: permission, query });
      return data.map((row): Permission => ({
        id: row.id,
        name: String(row.name),
        group: String(row.group ?? ''),
      }));
    },
  });

  const stored = record.data?.permissions ?? [];
  const wasGranted = (permissionId: number) => stored.some((each) => each.id === permissionId);
  const isGranted = (each: Permission) => ticks.get(each.id) ?? wasGranted(each.id);

  const saving = useAction(async () => {
    const ids = new Set([...stored.map((each) => each.id), ...ticks.keys()]);
    const permission_ids = [...ids].filter((each) => ticks.get(each) ?? true);
    const body = { permission_ids, version: record.data?.version };
    await api.call('POST role/update_role_permission/:id', { id: Number(id), body });
    setTicks(new Map());
  });

  return {
    record,
    all,
    saving,
    isGranted,
    isDirty: [...ticks].some(([each, isOn]) => isOn !== wasGranted(each)),
    tick: (permissions: readonly Permission[], isOn: boolean) =>
      setTicks(new Map([...ticks, ...permissions.map((each) => [each.id, isOn] as const)])),
  };
}
