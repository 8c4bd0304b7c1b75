import { Checkbox, TableCell, TableRow } from '@mui/material';
import { ACTIONS } from '../../../resources/define/definition';
import { useI18n, type I18n } from '../../providers';
import { LabelledCheckbox, Muted } from '../../ui';
import type { MatrixRow, Permission } from './permission-matrix';
import { alsoOpenedBy, permissionWords } from './permission-words';

const LINE = { display: 'flex', m: 0, '& .MuiTypography-root': { fontSize: '0.875rem', lineHeight: 1.2 } };
const NOTE = { fontSize: '0.75rem', pl: 4.75, position: 'relative', top: -4 };

interface PermissionRowProps {
  row: MatrixRow;
  isGranted(permission: Permission): boolean;
  canChange(permission: Permission): boolean;
  onChange(permissions: readonly Permission[], isGranted: boolean): void;
}

/** One group: its select-all, and a box under each action that it has. Notes and other permissions get a line below. */
export function PermissionRow({ row, isGranted, canChange, onChange }: PermissionRowProps) {
  const { name, permissions, cells, others } = row;
  const i18n = useI18n();
  const changeable = permissions.filter(canChange);
  const isAllGranted = (changeable.length > 0 ? changeable : permissions).every(isGranted);
  const box = (permission: Permission) => ({
    disabled: !canChange(permission),
    checked: isGranted(permission),
    onChange: (_event: unknown, isOn: boolean) => onChange([permission], isOn),
  });

  const notes = sideEffects(row, i18n);
  const hasMore = notes.length + others.length > 0;

  return (
    <>
      <TableRow hover sx={hasMore ? { '& > .MuiTableCell-root': { border: 0 } } : undefined}>
        <TableCell
          component="th"
          scope="row"
          sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere', fontWeight: 400 }}
        >
          <LabelledCheckbox
            label={name}
            disabled={changeable.length === 0}
            checked={isAllGranted}
            indeterminate={!isAllGranted && permissions.some(isGranted)}
            onChange={() => onChange(changeable, !isAllGranted)}
            sx={LINE}
          />
        </TableCell>
        {ACTIONS.map((action) => {
          const permission = cells[action];
          const label = permission && permissionWords(permission.name, i18n);
          return (
            <TableCell key={action} align="center">
              {permission && (
                <Checkbox
                  size="small"
                  title={label}
                  {...box(permission)}
                  slotProps={{ input: { 'aria-label': label } }}
                />
              )}
            </TableCell>
          );
        })}
      </TableRow>
      {hasMore && (
        <TableRow>
          <TableCell
            colSpan={ACTIONS.length + 1}
            sx={{ '&&&': { height: 'auto' }, whiteSpace: 'normal', overflowWrap: 'anywhere' }}
          >
            {notes.map((text) => (
              <Muted key={text} sx={NOTE}>
                {text}
              </Muted>
            ))}
            {others.map((permission) => (
              <LabelledCheckbox
                key={permission.id}
                label={permissionWords(permission.name, i18n)}
                {...box(permission)}
                sx={{ ...LINE, pl: 3.5 }}
              />
            ))}
          </TableCell>
        </TableRow>
      )}
    </>
  );
}

/** What else a group's permissions open, as in "Update, Delete: also for Cargo Type". */
function sideEffects({ name: group, permissions }: MatrixRow, i18n: I18n): string[] {
  const byNames = new Map<string, string[]>();
  for (const { name } of permissions) {
    const names = alsoOpenedBy(name, i18n)
      .filter((each) => each !== group)
      .join(', ');
    const action = ACTIONS.find((each) => name.startsWith(`${each} `));
    if (names) byNames.set(names, [...(byNames.get(names) ?? []), action ? i18n.t(action) : name]);
  }
  return [...byNames].map(([names, actions]) => i18n.t('alsoOpens', { actions: actions.join(', '), names }));
}
