import { mdiFilterVariant } from '@mdi/js';
import { useState, type ReactNode } from 'react';
import { useListContext } from 'react-admin';
import type { Resource } from '../../../resources/define';
import { useI18n } from '../../providers';
import { IconLabelButton, Inline, useIsPhone } from '../../ui';
import { ColumnChooser } from './ColumnChooser';
import type { Columns } from './columns';
import { FilterChips } from './FilterChips';
import { FilterPanel } from './FilterPanel';
import { SearchBox } from './SearchBox';
import { SortButton } from './SortButton';
import { useListFilter } from './use-list-filter';

/** Bulk actions have to fit beside the search, or ticking a row would push the table down. */
const COMPACT = { fontSize: '0.8125rem', px: 0.75, '& .MuiButton-startIcon': { mr: 0.5 } };

/** On a phone the ticked cards are far below the toolbar, so their actions stay at the foot of the screen. */
const PHONE_BAR = {
  position: 'fixed',
  inset: 'auto 0 0',
  zIndex: 'appBar',
  p: 1,
  bgcolor: 'background.paper',
  boxShadow: 8,
  '&:empty': { display: 'none' },
};

interface TableToolbarProps {
  resource: Resource;
  columns: Columns;
  hasPanel: boolean;
  /** What can be done with the selected rows. */
  children: ReactNode;
}

/** All that stands above a list's rows. The filter panel starts folded on a phone and in a view, so that the rows come first. */
export function TableToolbar({ resource, columns, hasPanel, children }: TableToolbarProps) {
  const { t } = useI18n();
  const isPhone = useIsPhone();
  const { tab, savedViewId } = useListFilter();
  const { selectedIds } = useListContext();
  const [wantsPanel, setWantsPanel] = useState<boolean>();
  const isPanelOpen = hasPanel && (wantsPanel ?? !(isPhone || tab || savedViewId));

  return (
    <>
      <Inline sx={{ p: 2, pb: 1.75, '& .MuiButton-root': COMPACT }}>
        <SearchBox key={savedViewId ?? tab} />
        {hasPanel && (isPhone || selectedIds.length === 0) && (
          <IconLabelButton
            color={isPanelOpen ? 'primary' : 'inherit'}
            icon={mdiFilterVariant}
            label={t('filterPanel')}
            aria-expanded={isPanelOpen}
            onClick={() => setWantsPanel(!isPanelOpen)}
          />
        )}
        {isPhone && <SortButton columns={columns} />}
        <Inline gap={0.5} sx={isPhone ? PHONE_BAR : { justifyContent: 'end', ml: 'auto' }}>
          {children}
          {!isPhone && <ColumnChooser columns={columns} />}
        </Inline>
      </Inline>
      {isPanelOpen && <FilterPanel resource={resource} onApply={() => setWantsPanel(!isPhone)} />}
      <FilterChips resource={resource} />
    </>
  );
}
