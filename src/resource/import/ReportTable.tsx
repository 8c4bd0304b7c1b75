import { Pagination, Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import { useRef, useState } from 'react';
import { IMPORT_TEXTS } from '../../../i18n/import';
import { useI18n, useTexts } from '../../providers';
import { Muted, OUTLINE, Strong } from '../../ui';

const PAGE_SIZE = 100;
const ONE_LINE = { maxWidth: 240, overflow: 'hidden', textOverflow: 'ellipsis' };

interface ReportTableProps {
  title: string;
  headings: readonly string[];
  rows: readonly (readonly string[])[];
  /** How many rows there would be without the report's limit. */
  total?: number;
  /** So many columns at the end show their whole text. The others are cut to one line. */
  wrapped?: number;
}

export function ReportTable({ title, headings, rows, total = rows.length, wrapped = 0 }: ReportTableProps) {
  const t = useTexts(IMPORT_TEXTS);
  const { formatNumber } = useI18n();
  const [chosenPage, setPage] = useState(1);
  const container = useRef<HTMLDivElement>(null);
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.min(chosenPage, pages);
  const wholeText = {
    width: `${100 / wrapped}%`,
    minWidth: 190 / wrapped,
    py: 1,
    whiteSpace: 'pre-line',
    overflowWrap: 'anywhere',
  };
  function turnTo(next: number) {
    setPage(next);
    container.current?.scrollTo({ top: 0 });
  }
  return (
    <div>
      <Strong component="h3" gutterBottom>
        {title}
      </Strong>
      <TableContainer ref={container} tabIndex={0} sx={{ maxHeight: 260, ...OUTLINE }}>
        <Table stickyHeader aria-label={title}>
          <TableHead>
            <TableRow>
              {headings.map((heading, at) => (
                <TableCell key={at}>{heading}</TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((row, index) => (
              <TableRow key={index}>
                {row.map((text, at) => (
                  <TableCell key={at} sx={at < headings.length - wrapped ? ONE_LINE : wholeText}>
                    {text}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
      {pages > 1 && (
        <Pagination
          size="small"
          aria-label={title}
          count={pages}
          page={page}
          onChange={(_event, next) => turnTo(next)}
          sx={{ mt: 1 }}
        />
      )}
      {total > rows.length && <Muted>{t('onlyFirst', { count: formatNumber(rows.length) })}</Muted>}
    </div>
  );
}
