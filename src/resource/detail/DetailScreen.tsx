import { Button } from '@mui/material';
import { RecordContextProvider } from 'react-admin';
import { Link, useParams } from 'react-router-dom';
import type { Resource } from '../../../resources/define';
import { asText } from '../../fields/browser-part';
import { catalogue, useI18n, useRecord } from '../../providers';
import { Icon, Page, Panel } from '../../ui';
import { Slot, useCustom } from '../custom';
import { HistoryButton } from '../history/HistoryButton';
import { ChildTable } from '../list/ChildTable';
import { useUsedIn } from '../use-used-in';
import { FieldList } from './FieldList';
import { MissingRecord } from './MissingRecord';

/** The page of one record of any resource: its fields, then a table for each kind of child. */
export function DetailScreen({ resource }: { resource: Resource }) {
  const { t, label } = useI18n();
  const { data: row, error, refetch } = useRecord(resource, useParams().id);
  const usedIn = useUsedIn(resource, row);
  const custom = useCustom(resource.name);
  if (error && !row)
    return <MissingRecord resource={resource} error={error} onRetry={refetch} isAlwaysNotFound />;

  const { fields = [], children = [] } = resource.detail ?? {};

  return (
    <Page
      title={asText(row?.[resource.title]) || label(resource.label)}
      actions={
        <>
          {row && <HistoryButton resource={resource} id={row.id} />}
          <RecordContextProvider value={row}>
            {row && <Slot content={custom?.detailActions} />}
          </RecordContextProvider>
          {usedIn && (
            <Button
              variant="outlined"
              component={Link}
              to={usedIn.path}
              startIcon={<Icon path={usedIn.icon} />}
            >
              {usedIn.label}
            </Button>
          )}
        </>
      }
    >
      <Panel title={t('detailOf', { name: label(resource.label) })}>
        <FieldList resource={resource} names={fields} row={row} />
      </Panel>
      {row &&
        children.map((child) => <ChildTable key={child} resource={catalogue.get(child)} parentId={row.id} />)}
    </Page>
  );
}
