import { Readable } from 'node:stream';
import { reportCalls, type ReportRow } from '../../../contract/calls/report';
import { SHEET_TYPES } from '../../../contract/import';
import { labelText, type Language } from '../../../contract/label';
import {
  onTimeShare,
  REPORT_FIGURE_KEYS,
  REPORT_FIGURES,
  REPORT_GROUPS,
  type ReportGroup,
} from '../../../contract/report';
import reportScreen from '../../../resources/screens/shipment-report';
import { asDownload } from '../../http/download';
import { implement, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import { WRITERS } from '../spreadsheets/export';
import type { OutTable } from '../spreadsheets/writing/table';
import { shipmentReport } from './report';

export function reportRoutes(reader: Reader): Route[] {
  return implement(reportCalls, {
    'GET report/shipments': ({ query, language }) => shipmentReport(reader, query, language),

    async 'GET report/shipments/export'({ query, language, reply }) {
      const { format, by, start_date, end_date } = query;
      const table = reportTable(await shipmentReport(reader, query, language), by, language);
      const name = [table.name, labelText(REPORT_GROUPS[by], language), start_date, end_date].filter(Boolean);
      return asDownload(reply, `${name.join(' ')}.${format}`, SHEET_TYPES[format]).send(
        Readable.from(WRITERS[format](table)),
      );
    },
  });
}

function reportTable(rows: readonly ReportRow[], by: ReportGroup, language: Language): OutTable {
  const cellsOf = (row: ReportRow) => {
    const figures = { ...row, on_time_share: onTimeShare(row) };
    return REPORT_FIGURE_KEYS.map((key) =>
      figures[key] === null ? null : { decimal: String(figures[key]) },
    );
  };
  return {
    name: labelText(reportScreen.label, language),
    columns: [
      { heading: labelText(REPORT_GROUPS[by], language), style: 'text' },
      ...REPORT_FIGURE_KEYS.map((key) => ({
        heading: labelText(REPORT_FIGURES[key], language),
        style: 'decimal' as const,
      })),
    ],
    batches: rows.length > 0 ? [rows.map((row) => [row.name, ...cellsOf(row)])] : [],
  };
}
