import { Box, ButtonBase, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Warning } from '../../../contract/attention';
import { displayId } from '../../../contract/display-id';
import transaction from '../../../resources/transactions/transaction';
import { useApi, useProfile } from '../../providers';
import { tabOf, type ListFilter } from '../../providers/list-query';
import { ColorChip, Muted } from '../../ui';
import { updatePath, viewPath } from '../shipments/paths';
import type { Shipment } from '../shipments/rows';

export const MOST_ROWS = 6;
export const ROW_HEIGHT = 58;

type Listed = Shipment & { attention?: Warning[] };

/** Whether the user may view shipments, and the API can select those of a tab. */
export function useShowsRows(): boolean {
  const { can, hasExtension } = useProfile();
  return can('view', transaction) && hasExtension('views');
}

/** The first shipments of one of the list's tabs, and how many it has. */
export function useFirstShipments(filter: ListFilter) {
  const api = useApi();
  const field = tabOf(transaction, filter)?.sort;
  return useQuery({
    queryKey: [transaction.name, 'first', filter],
    async queryFn() {
      const sort = field ? ({ field, order: 'ASC' } as const) : undefined;
      const { data, total } = await api.getList(transaction.name, {
        filter,
        sort,
        pagination: { page: 1, perPage: MOST_ROWS },
      });
      return { rows: data as Listed[], total };
    },
    enabled: useShowsRows(),
  });
}

const ROW = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: '2px 12px',
  minHeight: ROW_HEIGHT,
  px: 2,
  py: 1,
  borderTop: 1,
  borderColor: 'divider',
  '&:hover': { bgcolor: 'action.hover' },
  '&.Mui-focusVisible': { outlineOffset: -2 },
};

interface ShipmentRowsProps {
  rows: readonly Listed[];
  /** What stands under a shipment's name: why it is here. */
  detail(row: Listed): ReactNode;
  /** What stands under its status. */
  aside?(row: Listed): ReactNode;
}

/** Each row opens its shipment. */
export function ShipmentRows({ rows, detail, aside }: ShipmentRowsProps) {
  const pathOf = useProfile().can('update', transaction) ? updatePath : viewPath;
  return (
    <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
      {rows.map((row) => (
        <li key={row.id}>
          <ButtonBase component={Link} to={pathOf(row)} sx={ROW}>
            <Typography noWrap sx={{ fontSize: '0.875rem' }}>
              <b>{row.bl ?? displayId(transaction.idPrefix, row.id)}</b> {row.consignee_name}
            </Typography>
            <Box sx={{ justifySelf: 'end', maxWidth: 150, lineHeight: 1 }}>
              {row.current_status_name && (
                <ColorChip label={row.current_status_name} color={row.current_status_color} />
              )}
            </Box>
            <Muted component="div">{detail(row)}</Muted>
            <Muted component="div" noWrap sx={{ justifySelf: 'end', alignSelf: 'start', maxWidth: 150 }}>
              {aside?.(row)}
            </Muted>
          </ButtonBase>
        </li>
      ))}
    </Box>
  );
}
