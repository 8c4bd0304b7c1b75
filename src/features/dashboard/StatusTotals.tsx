import { Link as MuiLink, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import { Link } from 'react-router-dom';
import { useI18n } from '../../providers';
import { ColorDot, Notice, Panel, QueryState } from '../../ui';
import { statusLink } from './list-links';
import { useFigures } from './use-figures';

const ROW_HEIGHT = 34;
/** As many as a new database has. */
const PLACEHOLDERS = 14;
/** Stretches a link over its row. */
const WHOLE_ROW = { '&::after': { content: '""', position: 'absolute', inset: 0 } };

export function StatusTotals({ year, isLinked }: { year: number; isLinked: boolean }) {
  const i18n = useI18n();
  const { t } = i18n;
  const totals = useFigures('GET dashboard/list_by_status', year);

  return (
    <Panel title={t('totalByStatus')}>
      <Table
        sx={{ mt: -1, '& :is(td, th)': { height: ROW_HEIGHT }, '& tbody tr:last-child td': { border: 0 } }}
      >
        <TableHead>
          <TableRow>
            <TableCell>{t('status')}</TableCell>
            <TableCell align="right">{t('total')}</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {totals.data?.map((row, at) => {
            const to = isLinked && statusLink(year, row);
            return (
              <TableRow key={at} hover={Boolean(to)} sx={{ position: 'relative' }}>
                <TableCell sx={{ whiteSpace: 'normal', overflowWrap: 'anywhere' }}>
                  <ColorDot color={row.color} size={10} sx={{ mr: 1.25 }} />
                  {to ? (
                    <MuiLink component={Link} to={to} color="inherit" sx={WHOLE_ROW}>
                      {row.status}
                    </MuiLink>
                  ) : (
                    row.status
                  )}
                </TableCell>
                <TableCell
                  align="right"
                  sx={row.total > 0 ? { fontWeight: 700 } : { color: 'text.secondary' }}
                >
                  {i18n.formatNumber(Number(row.total))}
                </TableCell>
              </TableRow>
            );
          })}
        </TableBody>
      </Table>
      {totals.data?.length === 0 && <Notice title={t('noData')} />}
      <QueryState query={totals} count={PLACEHOLDERS} variant="text" height={ROW_HEIGHT} />
    </Panel>
  );
}
