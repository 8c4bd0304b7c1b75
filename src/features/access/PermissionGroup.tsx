import { Box } from '@mui/material';
import { useI18n } from '../../providers';
import { LabelledCheckbox, Muted, OUTLINE } from '../../ui';
import { alsoOpenedBy, permissionWords } from './permission-words';

const LINE = { display: 'flex', m: 0, px: 0.5, overflowWrap: 'anywhere' };
const NOTE = { fontSize: '0.75rem', pl: 5.25, pr: 1, mt: -1, mb: 0.5 };

export interface Permission {
  id: number;
  name: string;
  group: string;
}

interface PermissionGroupProps {
  name: string;
  permissions: readonly Permission[];
  isGranted(permission: Permission): boolean;
  canChange(permission: Permission): boolean;
  onChange(permissions: readonly Permission[], isGranted: boolean): void;
}

export function PermissionGroup({ name, permissions, isGranted, canChange, onChange }: PermissionGroupProps) {
  const i18n = useI18n();
  const changeable = permissions.filter(canChange);
  const isAllGranted = (changeable.length > 0 ? changeable : permissions).every(isGranted);

  return (
    <Box role="group" aria-label={name} sx={{ ...OUTLINE, overflow: 'hidden', breakInside: 'avoid', mb: 2 }}>
      <LabelledCheckbox
        label={name}
        disabled={changeable.length === 0}
        checked={isAllGranted}
        indeterminate={!isAllGranted && permissions.some(isGranted)}
        onChange={() => onChange(changeable, !isAllGranted)}
        sx={{ ...LINE, bgcolor: 'background.default', '& > span': { fontWeight: 700 } }}
      />
      {permissions.map((permission) => {
        const names = alsoOpenedBy(permission.name, i18n).join(', ');
        return (
          <div key={permission.id}>
            <LabelledCheckbox
              label={permissionWords(permission.name, i18n)}
              disabled={!canChange(permission)}
              checked={isGranted(permission)}
              onChange={(_event, isOn) => onChange([permission], isOn)}
              sx={LINE}
            />
            {names && <Muted sx={NOTE}>{i18n.t('alsoOpens', { names })}</Muted>}
          </div>
        );
      })}
    </Box>
  );
}
