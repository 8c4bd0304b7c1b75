import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import Typography from '@mui/material/Typography';
import { useWords } from '../../providers/use-i18n';
import { alsoOpenedBy, permissionWords } from './permission-words';

export interface Permission {
  id: number;
  name: string;
  group: string;
}

interface PermissionGroupProps {
  name: string;
  permissions: readonly Permission[];
  isHeld(permission: Permission): boolean;
  mayChange(permission: Permission): boolean;
  onChange(permissions: readonly Permission[], isHeld: boolean): void;
}

export function PermissionGroup({ name, permissions, isHeld, mayChange, onChange }: PermissionGroupProps) {
  const words = useWords();
  const changeable = permissions.filter(mayChange);
  const isAllHeld = (changeable.length > 0 ? changeable : permissions).every(isHeld);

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
            checked={isAllHeld}
            indeterminate={!isAllHeld && permissions.some(isHeld)}
            onChange={() => onChange(changeable, !isAllHeld)}
          />
        }
        slotProps={{ typography: { sx: { fontWeight: 700, overflowWrap: 'anywhere' } } }}
        sx={{ display: 'flex', m: 0, px: 0.5, bgcolor: 'background.default' }}
      />
      <Box sx={{ p: 0.5 }}>
        {permissions.map((permission) => {
          const others = alsoOpenedBy(permission.name, words);
          return (
            <div key={permission.id}>
              <FormControlLabel
                label={permissionWords(permission.name, words)}
                disabled={!mayChange(permission)}
                control={
                  <Checkbox
                    size="small"
                    checked={isHeld(permission)}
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
                  {words.t('alsoOpens', { names: others.join(', ') })}
                </Typography>
              )}
            </div>
          );
        })}
      </Box>
    </Box>
  );
}
