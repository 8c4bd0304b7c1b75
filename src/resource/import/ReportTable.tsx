import { Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import { OUTLINE, Strong } from '../../ui';

interface ReportTableProps {
  title: string;
  headings: readonly string[];
  rows: readonly (readonly string[])[];
  /** The last column holds sentences. */
  wraps?: boolean;
}

export function ReportTable({ title, headings, rows, wraps }: ReportTableProps) {
  const cells = {
    '& td': { maxWidth: 240, overflow: 'hidden', textOverflow: 'ellipsis' },
    '& td:last-of-type': wraps
      ? { width: '100%', minWidth: 200, maxWidth: 'none', py: 1, whiteSpace: 'normal' }
      : {},
  };

  return (
    <div>
      <Strong component="h3" gutterBottom>
        {title}
      </Strong>
      <TableContainer tabIndex={0} sx={{ maxHeight: 260, ...OUTLINE }}>
        <Table stickyHeader aria-label={title} sx={cells}>
          <TableHead>
            <TableRow>
              {headings.map((heading, at) => (
                <TableCell key={at}>{heading}</TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {rows.map((row, index) => (
              <TableRow key={index}>
                {row.map((text, at) => (
                  <TableCell key={at}>{text}</TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
    </div>
  );
}
