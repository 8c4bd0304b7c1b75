import { Box, Link as MuiLink } from '@mui/material';
import { Link } from 'react-router-dom';
import { FieldValue } from '../../fields/FieldValue';
import { useRow } from '../../providers';
import { Slot } from '../custom';
import type { Column } from './columns';
import type { RowActions } from './use-row-actions';

const REASONS = {
  '& > :first-of-type': { fontWeight: 600, color: 'warning.main' },
  '& > * + *': { color: 'text.secondary', fontSize: '0.75rem' },
};

/** One column of the row in the `RecordContext` around. */
export function CellValue({
  column: { name, text, isReason },
  actions,
}: {
  column: Column;
  actions: RowActions;
}) {
  const { resource, custom, pagePath, state } = actions;
  const row = useRow(resource);

  if (text && isReason)
    return (
      <Box sx={REASONS}>
        {text(row)
          .split('\n')
          .map((line) => (
            <div key={line}>{line}</div>
          ))}
      </Box>
    );
  if (text) return text(row) || '-';
  if (custom.cells?.[name]) return <Slot content={custom.cells[name]} source={name} />;

  const value = <FieldValue resource={resource} name={name} row={row} />;
  if (name !== 'id' || !pagePath) return value;
  // The keyboard has the row's button for the same page.
  return (
    <MuiLink component={Link} to={pagePath(row)} state={state} tabIndex={-1} sx={{ fontWeight: 600 }}>
      {value}
    </MuiLink>
  );
}
