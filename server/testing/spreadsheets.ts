import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { ZipFile } from 'yazl';
import { formOf } from './api-client';

export const HEADINGS = 'BL Number,Invoices,Shipper,Consignee,Consignee Address,Cargo Type,ETD,ETA';

export async function importFile(client, api, content, options = {}) {
  const file = new File([await content], 'sample');
  return client.post(`${api}/import`, formOf({ options: JSON.stringify(options), file }));
}

/** The report of a commit that makes what is missing. */
export async function commit(client, api, content, options = {}) {
  return (await importFile(client, api, content, { commit: true, create_missing: true, ...options })).data;
}

export async function exportFile(client, api, query = {}) {
  const response = await client.raw('GET', `${api}/export?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

/** Read by another library than the one that wrote it. */
export const rowsOfCsv = (bytes) => parse(bytes, { bom: true, columns: true });

export function zipped(files) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}

const relations = (...targets) =>
  `<Relationships>${targets.map(([type, path], at) => `<Relationship Id="r${at}" Type="x/${type}" Target="${path}"/>`).join('')}</Relationships>`;

/**
 * A workbook of sheets by name. A cell is a text, or the rest of its XML after the address.
 * Style 1 is a date, 2 has ten digits, 3 has thousands and no decimals, and 4 is a percentage. 5 only adds a percent
 * sign, 6 is dollars, 7 is rupiah and 8 is struck out. `hidden` has the numbers of hidden rows.
 */
export function workbookOf(sheets, { properties = '', before = '', after = '', hidden = [] } = {}) {
  const cell = (value, address) =>
    typeof value === 'object'
      ? `<c r="${address}" ${value.xml}</c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}" hidden="${+hidden.includes(at + 1)}">${cells.map((value, column) => cell(value, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  return zipped({
    '_rels/.rels': relations(['officeDocument', 'book.xml']),
    '_rels/book.xml.rels': relations(...names.map((_name, at) => ['worksheet', `${at}.xml`]), [
      'styles',
      'styles.xml',
    ]),
    'book.xml': `<workbook><workbookPr ${properties}/><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000000000"/><numFmt numFmtId="165" formatCode="0\\%"/><numFmt numFmtId="166" formatCode="$#,##0"/><numFmt numFmtId="167" formatCode="[$Rp-421]#,##0"/></numFmts><fonts><font/><font><strike/></font></fonts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="3"/><xf numFmtId="9"/><xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="167"/><xf fontId="1"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `${at}.xml`,
        `<worksheet>${before}<sheetData>${sheets[name].map(row).join('')}</sheetData>${after}</worksheet>`,
      ]),
    ),
  });
}

export const numberCell = (value, style = 0) => ({ xml: `s="${style}"><v>${value}</v>` });
export const struckCell = (text) => ({ xml: `s="8" t="inlineStr"><is><t>${text}</t></is>` });

const USUAL = {
  Shipper: 'PT Kopi Nusa',
  Consignee: 'Toko Makmur',
  Address: 'Jl. Contoh 1',
  'Cargo Type': 'General',
  ETD: '2026-08-17',
  ETA: '2026-09-14',
};
let lastNumber = 0;

/** A shipment's row by heading, with a B/L of its own and the usual values. A heading that is undefined is left out. */
export function shipmentRow(cells = {}) {
  const all = Object.entries({ HBL: `HLN${String(++lastNumber).padStart(5, '0')}`, ...USUAL, ...cells });
  return Object.fromEntries(all.filter(([, cell]) => cell !== undefined));
}

/** Rows by heading as a grid, with the headings first. */
export function gridOf(...rows) {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  return [headings, ...rows.map((row) => headings.map((heading) => row[heading] ?? ''))];
}

export const csvOf = (...rows) =>
  gridOf(...rows)
    .map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join())
    .join('\n');

/** Commits a file of shipments, and returns the report with the shipments that it created and its messages as text. */
export async function importShipments(client, content, options = {}) {
  const lastId = (await client.read('transaction')).at(-1)?.id ?? 0;
  const report = await commit(client, 'transaction', content, options);
  const shipments = (await client.read('transaction')).filter(({ id }) => id > lastId);
  const inWords = (findings) => findings.map(({ row, message }) => `${row}: ${message}`).join('\n');
  return {
    ...report,
    shipments,
    shipment: shipments[0],
    warned: inWords(report.warnings),
    refused: inWords(report.errors),
  };
}

export const invoicesOf = ({ invoices }) => invoices.map(({ invoice }) => invoice);

/** Each container as `number size seal`. */
export const boxesOf = ({ containers }) =>
  containers.map(({ number, size_type, seal }) => [number, size_type, seal].filter(Boolean).join(' '));
