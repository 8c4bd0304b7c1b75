import { mdiRestore } from '@mdi/js';
import { Box, Chip, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { HistoryEntry } from '../../../contract/calls/history';
import { displayId } from '../../../contract/display-id';
import type { HistoryAction } from '../../../contract/history';
import user from '../../../resources/access/user';
import { catalogue, useApi, useI18n, useProfile, useToast } from '../../providers';
import { Grid, IconLabelButton, Inline, Muted, Strong, useConfirm } from '../../ui';
import { unlessSecondClick } from '../../ui/second-click';
import { UndoImportButton } from '../import/UndoImportButton';
import { changesInWords } from './changes-in-words';

const COLORS: Partial<Record<HistoryAction, 'success' | 'error' | 'warning'>> = {
  create: 'success',
  restore: 'success',
  delete: 'error',
  sign_in_failed: 'warning',
};

export function HistoryItem({ entry }: { entry: HistoryEntry }) {
  const i18n = useI18n();
  const { can } = useProfile();
  const { t, label, formatInstant } = i18n;
  const { at, user_name, action, record_id, title } = entry;
  const resource = catalogue.all.find(({ name }) => name === entry.resource);
  const record = [
    resource ? label(resource.label) : entry.resource,
    record_id && displayId(resource?.idPrefix ?? '', record_id),
  ];

  return (
    <Grid
      component="li"
      columns={{ xs: 'minmax(0, 1fr)', sm: '180px minmax(0, 1fr) auto' }}
      gap={{ xs: 0.5, sm: 2 }}
      sx={{
        alignItems: 'start',
        px: 2,
        py: 1.25,
        borderBottom: 1,
        borderColor: 'divider',
        overflowWrap: 'anywhere',
      }}
    >
      <div>
        <Strong>{user_name ?? t('nobody')}</Strong>
        <Muted>{formatInstant(at)}</Muted>
      </div>
      <div>
        <Inline sx={{ rowGap: 0 }}>
          <Chip variant="outlined" color={COLORS[action]} label={t(`did_${action}`)} />
          <Strong>
            {[record.filter(Boolean).join(' '), title?.slice(0, 80)].filter(Boolean).join(' · ')}
          </Strong>
        </Inline>
        {changesInWords(entry, resource, i18n).map(([name, text], position) => (
          <Typography key={position} variant="body2" sx={{ mt: 0.25, whiteSpace: 'pre-line' }}>
            <Box component="span" sx={{ color: 'text.secondary' }}>
              {name && `${name}: `}
            </Box>
            {text}
          </Typography>
        ))}
      </div>
      {entry.restorable && resource && can('create', resource) && <RestoreButton entry={entry} />}
      {entry.undoable && resource && (
        <UndoImportButton
          importId={entry.id}
          resource={resource}
          size="small"
          sx={{ justifySelf: 'start' }}
        />
      )}
    </Grid>
  );
}

function RestoreButton({ entry: { id, resource } }: { entry: HistoryEntry }) {
  const i18n = useI18n();
  const api = useApi();
  const toast = useToast();
  const confirm = useConfirm();
  const restoring = useMutation({
    mutationFn: () => api.call('POST audit/restore/:id', { id }),
    onSuccess() {
      if (resource === user.name) void confirm({ title: i18n.t('restored'), detail: i18n.t('restoredUser') });
      else toast.success('restored');
    },
    // What stands in the way takes longer to read than a toast lasts.
    onError: (error) => void confirm({ title: i18n.t('restore'), detail: i18n.errorMessage(error) }),
  });

  return (
    <IconLabelButton
      size="small"
      variant="outlined"
      icon={mdiRestore}
      label={i18n.t('restore')}
      onClick={unlessSecondClick(restoring.mutate)}
      loading={restoring.isPending}
      sx={{ justifySelf: 'start' }}
    />
  );
}
