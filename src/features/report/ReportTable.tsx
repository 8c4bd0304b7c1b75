import {
  Link as MuiLink,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableFooter,
  TableHead,
  TableRow,
} from '@mui/material';
import { Link } from 'react-router-dom';
import type { ReportRow } from '../../../contract/calls/report';
import {
  REPORT_FIGURE_KEYS,
  REPORT_FIGURES,
  REPORT_GROUPS,
  type ReportGroup,
} from '../../../contract/report';
import transaction from '../../../resources/transactions/transaction';
import { useI18n, useProfile } from '../../providers';
import { listPathOf } from '../../resource/paths';
import { figureOf, figureText, groupName, totalOf, type Figures } from './figures';

const NAME = {
  position: 'sticky',
  left: 0,
  pl: 2,
  py: 0.75,
  minWidth: 130,
  whiteSpace: 'normal',
  bgcolor: 'background.paper',
};
const TOTAL = {
  '& td': { bgcolor: 'background.default', color: 'text.primary', typography: 'body1', fontWeight: 700 },
};

export function ReportTable({ rows, by }: { rows: readonly ReportRow[]; by: ReportGroup }) {
  const { t, label, language } = useI18n();
  const isLinked = useProfile().can('view', transaction);
  const cellsOf = (row: Figures) =>
    REPORT_FIGURE_KEYS.map((figure) => (
      <TableCell key={figure} align="right">
        {figureText(figureOf(row, figure), figure, language)}
      </TableCell>
    ));

  return (
    <TableContainer tabIndex={0} role="group" aria-label={label(REPORT_GROUPS[by])}>
      <Table sx={{ '& :is(td, th):last-child': { pr: 2 }, '& th': { bgcolor: 'background.default' } }}>
        <TableHead>
          <TableRow>
            <TableCell sx={NAME}>{label(REPORT_GROUPS[by])}</TableCell>
            {REPORT_FIGURE_KEYS.map((figure) => (
              <TableCell key={figure} align="right">
                {label(REPORT_FIGURES[figure])}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, at) => {
            const name = groupName(row.name, by, language);
            return (
              <TableRow key={at}>
                <TableCell sx={NAME}>
                  {isLinked ? (
                    <MuiLink
                      component={Link}
                      to={listPathOf(transaction, row.list_query)}
                      sx={{ fontWeight: 600 }}
                    >
                      {name}
                    </MuiLink>
                  ) : (
                    name
                  )}
                </TableCell>
                {cellsOf(row)}
              </TableRow>
            );
          })}
        </TableBody>
        <TableFooter sx={TOTAL}>
          <TableRow>
            <TableCell sx={NAME}>{t('total')}</TableCell>
            {cellsOf(totalOf(rows))}
          </TableRow>
        </TableFooter>
      </Table>
    </TableContainer>
  );
}
