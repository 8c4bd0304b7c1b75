import { Box, FormControlLabel, Typography } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { RecordContextProvider, useListContext } from 'react-admin';
import { displayId } from '../../../contract/display-id';
import type { Row } from '../../../resources/define';
import { useI18n, useRow } from '../../providers';
import { Grid, Inline, Muted } from '../../ui';
import { CellValue } from './CellValue';
import { PageCheckbox, RowCheckbox } from './Checkboxes';
import type { Column } from './columns';
import { DetailButton, RowButtons } from './RowButtons';
import type { RowsProps } from './ScrollingTable';
import { isOnRowItself } from './use-row-clicks';
import { useTotals } from './use-totals';

const CARD = {
  px: 2,
  pt: 0.5,
  borderTop: 1,
  borderColor: 'divider',
  overflowWrap: 'anywhere',
  '& .MuiIconButton-root': { p: 1.25 },
} as const;
const THREE_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  overflow: 'hidden',
};

/** A list's rows on a phone: a card for each, with the table's columns and buttons. A tap on a card opens its record. */
export function RecordCards({ rows, columns, actions, placeholder }: RowsProps) {
  const { t, label } = useI18n();
  const { isFetching, page } = useListContext();
  const totalOf = useTotals(actions.resource, columns);

  // The pager is under the cards, and another page starts at its first.
  const top = useRef<HTMLDivElement>(null);
  const shownPage = useRef(page);
  useEffect(() => {
    if (shownPage.current !== page) top.current?.scrollIntoView();
    shownPage.current = page;
  }, [page]);

  if (rows.length === 0) return placeholder;
  return (
    <Box ref={top} sx={{ scrollMarginTop: 56 }}>
      <FormControlLabel
        control={<PageCheckbox />}
        label={<Muted>{t('selectAll')}</Muted>}
        sx={{ ml: 0.75 }}
      />
      <Box
        component="ul"
        aria-label={label(actions.resource.label)}
        aria-busy={isFetching}
        sx={{ listStyle: 'none', m: 0, p: 0 }}
      >
        {rows.map((row) => (
          <RecordContextProvider key={row.id} value={row}>
            <RecordCard columns={columns} actions={actions} />
          </RecordContextProvider>
        ))}
      </Box>
      {totalOf && (
        <Box sx={{ ...CARD, py: 1.5, bgcolor: 'background.default' }}>
          <Typography sx={{ fontWeight: 700, mb: 0.5 }}>{t('total')}</Typography>
          <Facts columns={columns.filter(({ hasTotal }) => hasTotal)} valueOf={({ name }) => totalOf(name)} />
        </Box>
      )}
    </Box>
  );
}

function RecordCard({ columns, actions }: Pick<RowsProps, 'columns' | 'actions'>) {
  const { resource, detailPath, custom } = actions;
  const row = useRow(resource);
  const { selectedIds } = useListContext<Row>();
  const id = displayId(resource.idPrefix, row.id);

  const filled = columns.filter(({ name, text }) => name !== 'id' && (custom.cells?.[name] || text(row)));
  // A record without a title goes by its first column.
  const title =
    filled.find(({ name }) => name === resource.title) ?? filled.find(({ isReason }) => !isReason);
  const others = filled.filter((column) => column !== title);
  const chip = others.find(({ name, isChip }) => isChip && !custom.cells?.[name]);

  return (
    <Box
      component="li"
      data-record={id}
      onClick={(event) => isOnRowItself(event) && !getSelection()?.toString() && actions.open(row)}
      sx={{ ...CARD, bgcolor: selectedIds.includes(row.id) ? 'action.selected' : undefined }}
    >
      <Inline gap={0} sx={{ flexWrap: 'nowrap', ml: -1.25 }}>
        <RowCheckbox id={row.id} name={id} />
        <Typography
          component="div"
          sx={{ flex: 1, minWidth: 0, my: 0.75, lineHeight: 1.3, fontWeight: 700, ...THREE_LINES }}
        >
          {title ? <CellValue column={title} actions={actions} /> : id}
        </Typography>
        {chip && (
          <Box sx={{ ml: 1, maxWidth: '45%' }}>
            <CellValue column={chip} actions={actions} />
          </Box>
        )}
      </Inline>
      <Facts
        columns={others.filter((column) => column !== chip)}
        valueOf={(column) => <CellValue column={column} actions={actions} />}
      />
      <Inline gap={0} sx={{ minHeight: 44, mr: -1.25 }}>
        <Muted sx={{ flex: 1 }}>{id}</Muted>
        {detailPath && <DetailButton actions={actions} path={detailPath} />}
        <RowButtons actions={actions} />
      </Inline>
    </Box>
  );
}

interface FactsProps {
  columns: readonly Column[];
  valueOf(column: Column): ReactNode;
}

function Facts({ columns, valueOf }: FactsProps) {
  if (columns.length === 0) return null;
  return (
    <Grid
      component="dl"
      columns="repeat(2, minmax(0, 1fr))"
      gap={1}
      sx={{ m: 0, columnGap: 2, gridAutoFlow: 'dense' }}
    >
      {columns.map((column) => (
        <Box key={column.name} sx={{ gridColumn: column.isWide ? '1 / -1' : undefined }}>
          <Muted component="dt" sx={{ fontSize: '0.75rem' }}>
            {column.heading}
          </Muted>
          <Box component="dd" sx={{ m: 0, fontSize: '0.875rem', ...(!column.isReason && THREE_LINES) }}>
            {valueOf(column)}
          </Box>
        </Box>
      ))}
    </Grid>
  );
}
