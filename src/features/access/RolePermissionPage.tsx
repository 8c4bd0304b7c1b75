import { mdiMagnify } from '@mdi/js';
import { Alert, Box, Button, TextField } from '@mui/material';
import { useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { fold } from '../../../contract/folding';
import { adminPath } from '../../../contract/paths';
import role from '../../../resources/access/role';
import { asText } from '../../fields/browser-part';
import { useI18n, useProfile } from '../../providers';
import { MissingRecord } from '../../resource/detail/MissingRecord';
import { Icon, Inline, Notice, Page, Panel, QueryState } from '../../ui';
import { LEAVE, useLeaveGuard } from '../../ui/use-discard';
import { alsoOpenedBy, groupWords, permissionWords } from './permission-words';
import { PermissionGroup, type Permission } from './PermissionGroup';
import { useRolePermissions } from './use-role-permissions';

const PLACEHOLDERS = 8;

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
  const matches = ({ name, group }: Permission) =>
    fold([name, group, permissionWords(name, i18n), ...alsoOpenedBy(name, i18n)].join('\n')).includes(
      fold(search.trim()),
    );
  const shown = record.data && all.data?.filter(matches).toSorted((a, b) => a.id - b.id);
  const groupOf = ({ group }: Permission) => groupWords(asText(group), i18n);
  const groups = [...new Set(shown?.map(groupOf))].sort((a, b) => a.localeCompare(b));

  return (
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
        {shown?.length === 0 && <Notice title={t('noOptions')} />}
        <Box sx={{ columns: '240px', columnGap: 2 }}>
          <QueryState query={all.data ? record : all} count={PLACEHOLDERS} height={176} sx={{ mb: 2 }} />
          {groups.map((group) => (
            <PermissionGroup
              key={group}
              name={group}
              permissions={shown?.filter((each) => groupOf(each) === group) ?? []}
              isGranted={isGranted}
              canChange={(each) => !isLocked && !isWithheld(each)}
              onChange={tick}
            />
          ))}
        </Box>
      </Panel>
      <Inline
        sx={{
          position: 'sticky',
          bottom: 0,
          justifyContent: 'end',
          py: 1.5,
          my: -1.5,
          bgcolor: 'background.default',
        }}
      >
        <Button color="inherit" component={Link} to={adminPath(role.route)} state={LEAVE}>
          {t('cancel')}
        </Button>
        <Button
          variant="contained"
          onClick={() => saving.run()}
          loading={saving.isPending}
          disabled={!shown || isLocked}
        >
          {t('savePage')}
        </Button>
      </Inline>
    </Page>
  );
}
