import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useI18n } from '../../providers';
import { alsoOpenedBy, permissionWords } from './permission-words';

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
    <Box
      role="group"
      aria-label={name}
      sx={{
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        overflow: 'hidden',
        breakInside: 'avoid',
        mb: 2,
      }}
    >
      <FormControlLabel
        label={name}
        disabled={changeable.length === 0}
        control={
          <Checkbox
            size="small"
            checked={isAllGranted}
            indeterminate={!isAllGranted && permissions.some(isGranted)}
            onChange={() => onChange(changeable, !isAllGranted)}
          />
        }
        slotProps={{ typography: { sx: { fontWeight: 700, overflowWrap: 'anywhere' } } }}
        sx={{ display: 'flex', m: 0, px: 0.5, bgcolor: 'background.default' }}
      />
      <Box sx={{ p: 0.5 }}>
        {permissions.map((permission) => {
          const others = alsoOpenedBy(permission.name, i18n);
          return (
            <div key={permission.id}>
              <FormControlLabel
                label={permissionWords(permission.name, i18n)}
                disabled={!canChange(permission)}
                control={
                  <Checkbox
                    size="small"
                    checked={isGranted(permission)}
                    onChange={(_event, isOn) => onChange([permission], isOn)}
                    sx={{ py: 0.75 }}
                  />
                }
                sx={{ display: 'flex', m: 0, overflowWrap: 'anywhere' }}
              />
              {others.length > 0 && (
                <Typography
                  variant="caption"
                  component="p"
                  color="textSecondary"
                  sx={{ pl: 4.75, pr: 1, mt: -0.75 }}
                >
                  {i18n.t('alsoOpens', { names: others.join(', ') })}
                </Typography>
              )}
            </div>
          );
        })}
      </Box>
    </Box>
  );
}
