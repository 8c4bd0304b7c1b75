import Chip from '@mui/material/Chip';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import type { Resource } from '../../../resources/define/resource';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';
import { ColumnChooser } from './ColumnChooser';
import type { Columns } from './columns';
import { describeFilter } from './describe-filter';
import { SavedViews } from './SavedViews';
import { SearchBox } from './SearchBox';
import { useListFilter } from './use-list-filter';

interface TableToolbarProps {
  resource: Resource;
  columns: Columns;
  /** What can be done with the selected rows. */
  children: ReactNode;
}

export function TableToolbar({ resource, columns, children }: TableToolbarProps) {
  const i18n = useI18n();
  const { time_zone } = useProfile();
  const { filters, setColumnFilter } = useListFilter();

  return (
    <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap', gap: 1, p: 2, pb: 1.75 }}>
      <SearchBox />
      {filters.map((filter) => (
        <Chip
          key={filter.field}
          color="primary"
          variant="outlined"
          label={describeFilter(resource, filter, i18n, time_zone)}
          onDelete={() => setColumnFilter(filter.field)}
        />
      ))}
      <Stack
        direction="row"
        sx={{ alignItems: 'center', justifyContent: 'end', flexWrap: 'wrap', columnGap: 1, ml: 'auto' }}
      >
        {children}
        {resource.panel && <SavedViews resource={resource} columns={columns} />}
        <ColumnChooser columns={columns} />
      </Stack>
    </Stack>
  );
}
