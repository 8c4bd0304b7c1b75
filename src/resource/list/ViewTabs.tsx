import { mdiAccountMultipleOutline, mdiBookmarkPlusOutline } from '@mdi/js';
import { Box, Tab, Tabs } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { VIEW_TEXTS } from '../../../i18n/views';
import type { Resource } from '../../../resources/define';
import { useApi, useI18n, useProfile, useTexts } from '../../providers';
import { tabOf, type ListFilter } from '../../providers/list-query';
import { Icon, IconAction, IconLabelButton, Inline, useIsPhone, useModule } from '../../ui';
import { listQueryString } from '../paths';
import { useBrowserViews } from './use-browser-views';
import { useListFilter } from './use-list-filter';
import { useSavedViews } from './use-saved-views';
import { viewAddress } from './view-address';

const loadDialog = () => import('./SaveViewDialog');

const COUNT_AGE_MS = 10_000;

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
  const { perPage, filterValues } = useListContext();
  const { user, is_administrator } = useProfile();
  const { views } = useSavedViews(resource);
  const [isSaving, setSaving] = useState(false);
  const dialog = useModule(isSaving ? loadDialog : undefined);
  useBrowserViews(resource);

  const view = views.find(({ id }) => id === savedViewId);
  // The search and the filters go along from tab to tab. Those of a saved view are its own.
  const { tab: _tab, saved_view: _view, ...narrowing }: ListFilter = view ? {} : filterValues;
  const ofSchema = (key: string, name: string, filter: ListFilter) => ({
    key,
    name,
    filter,
    search: `${listQueryString(resource, filter)}&perPage=${perPage}`,
    sharedBy: undefined,
  });
  const tabs = [
    ofSchema('all', t('all'), narrowing),
    ...Object.entries(resource.tabs ?? {}).map(([key, each]) =>
      ofSchema(`tab ${key}`, label(each.label), { ...narrowing, tab: key }),
    ),
    ...views.map((view) => ({
      ...viewAddress(view),
      key: `view ${view.id}`,
      name: view.name,
      sharedBy: view.is_shared ? t('sharedBy', { name: view.user_name }) : undefined,
    })),
  ];
  const current = view ? `view ${view.id}` : tabOf(resource, { tab }) ? `tab ${tab}` : 'all';
  const title = t(view && (view.user_id === user.id || is_administrator) ? 'editView' : 'saveView');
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
                {name} <Count resource={resource} filter={filter} isCurrent={key === current} />
              </>
            }
          />
        ))}
      </Tabs>
      <SaveButton
        size={isPhone ? 'medium' : 'small'}
        icon={mdiBookmarkPlusOutline}
        label={title}
        loading={isSaving && !dialog}
        onClick={() => setSaving(true)}
      />
      {isSaving && dialog && (
        <dialog.SaveViewDialog
          resource={resource}
          view={view}
          title={title}
          onClose={() => setSaving(false)}
        />
      )}
    </Inline>
  );
}

function Count({
  resource,
  filter,
  isCurrent,
}: {
  resource: Resource;
  filter: ListFilter;
  isCurrent: boolean;
}) {
  const api = useApi();
  const { formatNumber } = useI18n();
  const list = useListContext();
  const { data, error } = useQuery({
    queryKey: [resource.name, 'count', filter],
    queryFn: () => api.getCount(resource.name, { filter }),
    // The rows come first, and turning a page does not count everything again.
    enabled: !list.isFetching,
    staleTime: COUNT_AGE_MS,
    placeholderData: keepPreviousData,
  });
  // The open tab always agrees with its rows, also where a saved view has been changed.
  const count = isCurrent && !list.isPlaceholderData ? list.total : data;
  return (
    <Box component="span" sx={COUNT}>
      {count !== undefined ? formatNumber(count) : (isCurrent ? list.error : error) ? '-' : '…'}
    </Box>
  );
}
