import { Skeleton, Stack } from '@mui/material';
import { ListBase, useListContext } from 'react-admin';
import { isDay } from '../../../contract/calendar-day';
import type { HistoryEntry } from '../../../contract/calls/history';
import { HISTORY_ACTIONS } from '../../../contract/history';
import { isView, type Resource } from '../../../resources/define/resource';
import historyScreen from '../../../resources/screens/history';
import { asText } from '../../fields/browser-part';
import { Picker } from '../../fields/inputs/Picker';
import { catalogue, useI18n, useProfile } from '../../providers';
import { Grid, Select } from '../../ui';
import { EmptyList } from '../list/EmptyList';
import { Pager } from '../list/Pager';
import { SearchBox } from '../list/SearchBox';
import { useListFilter } from '../list/use-list-filter';
import { HistoryItem } from './HistoryItem';

/** The history of everything that the user may view, or of one record and what it owns. */
export function HistoryList({ of }: { of?: { resource: Resource; id: number } }) {
  return (
    <ListBase
      resource={historyScreen.name}
      filter={of && { resource: of.resource.table, record_id: of.id, with_children: true }}
      perPage={of ? 10 : 20}
      disableSyncWithLocation={of !== undefined}
      storeKey={false}
      disableAuthentication
      queryOptions={{ onError: () => undefined }}
    >
      {!of && <Filters />}
      <Entries />
    </ListBase>
  );
}

function Filters() {
  const { t, label } = useI18n();
  const { can } = useProfile();
  const { panel, setPanel } = useListFilter();
  const resources = catalogue.all
    .filter((each) => !isView(each) && can('view', each))
    .map((each) => [each.name, label(each.label)] as const)
    .sort((a, b) => a[1].localeCompare(b[1]));
  const input = (name: string) => ({
    value: asText(panel[name]),
    onChange: (value: string) => setPanel({ ...panel, [name]: value }),
  });
  const day = (name: string) => ({
    ...input(name),
    onChange: (value: string) => (value === '' || isDay(value)) && input(name).onChange(value),
  });

  return (
    <Grid
      columns="repeat(auto-fit, minmax(150px, 1fr))"
      gap={1.5}
      sx={{ p: 2, borderBottom: 1, borderColor: 'divider' }}
    >
      <SearchBox />
      <Select label={t('kindOfRecord')} choices={[['', t('all')], ...resources]} {...input('resource')} />
      <Select
        label={t('what')}
        choices={[['', t('all')], ...HISTORY_ACTIONS.map((action) => [action, t(`did_${action}`)] as const)]}
        {...input('action')}
      />
      <Picker label={t('from')} {...day('start_date')} />
      <Picker label={t('until')} {...day('end_date')} />
    </Grid>
  );
}

function Entries() {
  const { label } = useI18n();
  const { data: entries = [], isPending, error } = useListContext<HistoryEntry>();

  return (
    <>
      <Stack component="ol" aria-label={label(historyScreen.label)} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {!error && entries.map((entry) => <HistoryItem key={entry.id} entry={entry} />)}
      </Stack>
      {isPending && !error ? (
        <Skeleton variant="rounded" height={160} sx={{ m: 2 }} />
      ) : (
        (error || entries.length === 0) && <EmptyList canAdd={false} />
      )}
      <Pager name={label(historyScreen.label)} />
    </>
  );
}
