import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import type { Resource } from '../../../resources/define/resource';
import { useI18n } from '../../providers';
import { Inline } from '../../ui';
import { ColumnChooser } from './ColumnChooser';
import type { Columns } from './columns';
import { describeFilter } from './describe-filter';
import { SavedViews } from './SavedViews';
import { SearchBox } from './SearchBox';
import { useListFilter } from './use-list-filter';

/** Bulk actions have to fit beside the search, or ticking a row would push the table down. */
const COMPACT = { fontSize: '0.8125rem', px: 0.75, '& .MuiButton-startIcon': { mr: 0.5 } };

interface TableToolbarProps {
  resource: Resource;
  columns: Columns;
  /** What can be done with the selected rows. */
  children: ReactNode;
}

export function TableToolbar({ resource, columns, children }: TableToolbarProps) {
  const i18n = useI18n();
  const { filters, setColumnFilter } = useListFilter();

  return (
    <Inline sx={{ p: 2, pb: 1.75 }}>
      <SearchBox />
      {filters.map((filter) => (
        <Chip
          key={filter.field}
          color="primary"
          variant="outlined"
          label={describeFilter(resource, filter, i18n)}
          onDelete={() => setColumnFilter(filter.field)}
        />
      ))}
      <Inline gap={0.5} sx={{ justifyContent: 'end', ml: 'auto', '& .MuiButton-root': COMPACT }}>
        {children}
        {resource.panel && <SavedViews resource={resource} columns={columns} />}
        <ColumnChooser columns={columns} />
      </Inline>
    </Inline>
  );
}
