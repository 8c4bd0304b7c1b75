import { mdiMagnify } from '@mdi/js';
import {
  Alert,
  Box,
  Button,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  TextField,
} from '@mui/material';
import { useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { fold } from '../../../contract/folding';
import { adminPath } from '../../../contract/paths';
import permission from '../../../resources/access/permission';
import role from '../../../resources/access/role';
import { ACTIONS } from '../../../resources/define/definition';
import { asText } from '../../fields/browser-part';
import { useI18n, useProfile } from '../../providers';
import { MissingRecord } from '../../resource/detail/MissingRecord';
import { Icon, Notice, Page, Panel, QueryState } from '../../ui';
import { SaveBar } from '../../ui/SaveBar';
import { LEAVE, useLeaveGuard } from '../../ui/use-discard';
import { permissionMatrix, type MatrixRow, type Permission } from './permission-matrix';
import { alsoOpenedBy, permissionWords } from './permission-words';
import { PermissionRow } from './PermissionRow';
import { useRolePermissions } from './use-role-permissions';

const PLACEHOLDERS = 12;

const MATRIX = {
  '& :is(th, td)': { height: 39, px: { xs: 0, sm: 1 } },
  // The page scrolls, and its header is 56 px high.
  '& thead th': { top: 56, bgcolor: 'background.paper' },
  '& thead th + th': { width: { xs: 42, sm: 104 }, fontSize: { xs: '0.6875rem', sm: '0.75rem' } },
};

export function RolePermissionPage() {
  const i18n = useI18n();
  const profile = useProfile();
  const { t } = i18n;
  const { record, all, saving, isGranted, isDirty, tick } = useRolePermissions(useParams().id);
  const [search, setSearch] = useState('');
  useLeaveGuard(isDirty);
  if (record.error && !record.data)
    return <MissingRecord resource={role} error={record.error} onRetry={record.refetch} />;

  const isLocked = record.data?.is_administrator === 1;
  // Another API does not promise this rule, so it is left to decide.
  const isWithheld = ({ name }: Permission) =>
    profile.hasExtension('own_permissions_only') && !profile.permissions.includes(name);
  const matches = (heading: string, row: MatrixRow) => {
    const words = row.permissions.flatMap(({ name }) => [
      name,
      permissionWords(name, i18n),
      ...alsoOpenedBy(name, i18n),
    ]);
    return fold([heading, row.name, ...words].join('\n')).includes(fold(search.trim()));
  };
  const isLoaded = record.data && all.data;
  const sections = permissionMatrix(isLoaded ? all.data.toSorted((a, b) => a.id - b.id) : [], i18n)
    .map(({ heading, rows }) => ({
      heading,
      rows: rows.filter((row) => matches(heading, row)),
    }))
    .filter(({ rows }) => rows.length > 0);

  return (
    <Box sx={{ maxWidth: 880 }}>
      <Page title={asText(record.data?.name) || i18n.label(role.label)}>
        <Panel
          title={t('editRolePermission')}
          actions={
            <TextField
              placeholder={t('search')}
              value={search}
              onChange={(event) => setSearch(event.target.value)}
              slotProps={{
                htmlInput: { role: 'searchbox', 'aria-label': t('search') },
                input: { startAdornment: <Icon path={mdiMagnify} color="action" sx={{ mr: 1 }} /> },
              }}
              sx={{ maxWidth: { sm: 280 } }}
            />
          }
        >
          {(isLocked || all.data?.some(isWithheld)) && (
            <Alert severity="info" sx={{ mb: 2 }}>
              {t(isLocked ? 'holdsEverything' : 'onlyOwnPermissions')}
            </Alert>
          )}
          <Table stickyHeader aria-label={t('permissions')} sx={MATRIX}>
            <TableHead>
              <TableRow>
                <TableCell>{i18n.label(permission.fields.group.label)}</TableCell>
                {ACTIONS.map((action) => (
                  <TableCell key={action} align="center">
                    {t(action)}
                  </TableCell>
                ))}
              </TableRow>
            </TableHead>
            {sections.map(({ heading, rows }) => (
              <TableBody key={heading}>
                <TableRow>
                  <TableCell
                    component="th"
                    scope="rowgroup"
                    colSpan={ACTIONS.length + 1}
                    sx={{ bgcolor: 'background.default', fontWeight: 700, '&&': { px: 1 } }}
                  >
                    {heading}
                  </TableCell>
                </TableRow>
                {rows.map((row) => (
                  <PermissionRow
                    key={row.name}
                    row={row}
                    isGranted={isGranted}
                    canChange={(each) => !isLocked && !isWithheld(each)}
                    onChange={tick}
                  />
                ))}
              </TableBody>
            ))}
          </Table>
          <QueryState query={all.data ? record : all} count={PLACEHOLDERS} variant="text" height={39} />
          {isLoaded && sections.length === 0 && <Notice title={t('noOptions')} />}
          <SaveBar isDirty={isDirty}>
            <Button color="inherit" component={Link} to={adminPath(role.route)} state={LEAVE}>
              {t('cancel')}
            </Button>
            <Button
              variant="contained"
              onClick={() => saving.run()}
              loading={saving.isPending}
              disabled={!isLoaded || isLocked}
            >
              {t('savePage')}
            </Button>
          </SaveBar>
        </Panel>
      </Page>
    </Box>
  );
}
