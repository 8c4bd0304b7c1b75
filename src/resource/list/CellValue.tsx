import { Box, Link as MuiLink } from '@mui/material';
import { Link } from 'react-router-dom';
import { FieldValue } from '../../fields/FieldValue';
import { useRow } from '../../providers';
import { useIsPhone } from '../../ui';
import { Slot } from '../custom';
import type { Column } from './columns';
import type { RowActions } from './use-row-actions';

/** One column of the row in the `RecordContext` around. */
export function CellValue({
  column: { name, text, isNoField, isReason },
  actions,
}: {
  column: Column;
  actions: RowActions;
}) {
  const { resource, custom, pagePath, state } = actions;
  const row = useRow(resource);

  if (isReason) return <Reasons text={text(row)} />;
  if (isNoField) return text(row) || '-';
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

/** The first reason stands out. A card lists the others, and a table only counts them, so that its rows stay low. */
function Reasons({ text }: { text: string }) {
  const isPhone = useIsPhone();
  const [first, ...others] = text.split('\n');
  return (
    <Box title={text} sx={{ color: 'text.secondary', whiteSpace: 'pre-line' }}>
      <Box component="span" sx={{ fontWeight: 600, color: 'warning.main' }}>
        {first}
      </Box>
      {others.length > 0 && (isPhone ? `\n${others.join('\n')}` : ` +${others.length}`)}
    </Box>
  );
}
