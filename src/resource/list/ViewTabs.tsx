import { mdiAccountMultipleOutline, mdiBookmarkPlusOutline } from '@mdi/js';
import { Box, Tab, Tabs } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { VIEW_TEXTS } from '../../../i18n/views';
import type { Resource } from '../../../resources/define';
import { useApi, useI18n, useTexts } from '../../providers';
import { tabOf, type ListFilter } from '../../providers/list-query';
import { Icon, IconAction, IconLabelButton, Inline, useIsPhone, useModule } from '../../ui';
import { listQueryString } from '../paths';
import { useBrowserViews } from './use-browser-views';
import { useListFilter } from './use-list-filter';
import { useSavedViews } from './use-saved-views';
import { viewAddress } from './view-address';

const loadDialog = () => import('./SaveViewDialog');

const TAB = {
  flexDirection: 'row',
  gap: 0.75,
  minWidth: 0,
  maxWidth: 'none',
  px: 1.5,
  '&.Mui-focusVisible': { outlineOffset: -2 },
};
const COUNT = {
  minWidth: 24,
  px: 0.75,
  py: 0.25,
  borderRadius: 4,
  bgcolor: 'action.hover',
  fontSize: '0.75rem',
};

/** Above a list: All, the schema's tabs and the saved views, each with its count. Each is a link to the list's own address. */
export function ViewTabs({ resource }: { resource: Resource }) {
  const { label } = useI18n();
  const t = useTexts(VIEW_TEXTS);
  const isPhone = useIsPhone();
  const { tab, savedViewId } = useListFilter();
  const { perPage } = useListContext();
  const { views } = useSavedViews(resource);
  const [isSaving, setSaving] = useState(false);
  const dialog = useModule(isSaving ? loadDialog : undefined);
  useBrowserViews(resource);

  const ofSchema = (key: string, name: string, filter: ListFilter) => ({
    key,
    name,
    filter,
    search: `${listQueryString(resource, filter)}&perPage=${perPage}`,
    sharedBy: undefined,
  });
  const tabs = [
    ofSchema('all', t('all'), {}),
    ...Object.entries(resource.tabs ?? {}).map(([key, each]) =>
      ofSchema(`tab ${key}`, label(each.label), { tab: key }),
    ),
    ...views.map((view) => ({
      ...viewAddress(view),
      key: `view ${view.id}`,
      name: view.name,
      sharedBy: view.is_shared ? t('sharedBy', { name: view.user_name }) : undefined,
    })),
  ];
  const view = views.find(({ id }) => id === savedViewId);
  const current = view ? `view ${view.id}` : tabOf(resource, { tab }) ? `tab ${tab}` : 'all';
  const SaveButton = isPhone ? IconAction : IconLabelButton;

  return (
    <Inline gap={0} sx={{ flexWrap: 'nowrap', pl: 0.5, pr: 1, borderBottom: 1, borderColor: 'divider' }}>
      <Tabs value={current} variant="scrollable" aria-label={t('views')} sx={{ flex: 1, mb: '-1px' }}>
        {tabs.map(({ key, name, filter, search, sharedBy }) => (
          <Tab
            key={key}
            value={key}
            component={Link}
            to={{ search }}
            sx={TAB}
            label={
              <>
                {sharedBy && (
                  <Icon path={mdiAccountMultipleOutline} titleAccess={sharedBy} sx={{ fontSize: 16 }} />
                )}
                {name} <Count resource={resource} filter={filter} />
              </>
            }
          />
        ))}
      </Tabs>
      <SaveButton
        size={isPhone ? 'medium' : 'small'}
        icon={mdiBookmarkPlusOutline}
        label={t(view ? 'editView' : 'saveView')}
        loading={isSaving && !dialog}
        onClick={() => setSaving(true)}
      />
      {isSaving && dialog && (
        <dialog.SaveViewDialog resource={resource} view={view} onClose={() => setSaving(false)} />
      )}
    </Inline>
  );
}

function Count({ resource, filter }: { resource: Resource; filter: ListFilter }) {
  const api = useApi();
  const { formatNumber } = useI18n();
  const { isPending } = useListContext();
  const { data: count, error } = useQuery({
    queryKey: [resource.name, 'count', filter],
    queryFn: () => api.getCount(resource.name, { filter }),
    // The rows come first.
    enabled: !isPending,
  });
  return (
    <Box component="span" sx={COUNT}>
      {error ? '-' : count === undefined ? '…' : formatNumber(count)}
    </Box>
  );
}
