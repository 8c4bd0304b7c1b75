import { Chip } from '@mui/material';
import type { ReactNode } from 'react';
import type { Resource } from '../../../resources/define';
import { useI18n } from '../../providers';
import { fieldKeysOf } from '../../providers/list-query';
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
  const { filters, setColumnFilter, panel, setPanel } = useListFilter();
  const chips = filters.map((each) => ({
    label: describeFilter(resource, each, i18n),
    remove: () => setColumnFilter(each.field),
  }));
  // A stock link filters by a field's own name, for which the screen has no input.
  for (const key of fieldKeysOf(resource, panel)) {
    const label = `${i18n.label(resource.fields[key]?.label ?? key)}: ${String(panel[key])}`;
    chips.push({ label, remove: () => setPanel({ ...panel, [key]: undefined }) });
  }

  return (
    <Inline sx={{ p: 2, pb: 1.75 }}>
      <SearchBox />
      {chips.map(({ label, remove }) => (
        <Chip key={label} color="primary" variant="outlined" label={label} onDelete={remove} />
      ))}
      <Inline gap={0.5} sx={{ justifyContent: 'end', ml: 'auto', '& .MuiButton-root': COMPACT }}>
        {children}
        {resource.panel && <SavedViews resource={resource} columns={columns} />}
        <ColumnChooser columns={columns} />
      </Inline>
    </Inline>
  );
}
