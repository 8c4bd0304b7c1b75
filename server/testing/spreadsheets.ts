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
 * sign, 6 is dollars and 7 is rupiah.
 */
export function workbookOf(sheets, { properties = '', after = '' } = {}) {
  const cell = (value, address) =>
    typeof value === 'object'
      ? `<c r="${address}" ${value.xml}</c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  return zipped({
    '_rels/.rels': relations(['officeDocument', 'book.xml']),
    '_rels/book.xml.rels': relations(...names.map((_name, at) => ['worksheet', `${at}.xml`]), [
      'styles',
      'styles.xml',
    ]),
    'book.xml': `<workbook><workbookPr ${properties}/><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000000000"/><numFmt numFmtId="165" formatCode="0\\%"/><numFmt numFmtId="166" formatCode="$#,##0"/><numFmt numFmtId="167" formatCode="[$Rp-421]#,##0"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="3"/><xf numFmtId="9"/><xf numFmtId="165"/><xf numFmtId="166"/><xf numFmtId="167"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `${at}.xml`,
        `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData>${after}</worksheet>`,
      ]),
    ),
  });
}

export const numberCell = (value, style = 0) => ({ xml: `s="${style}"><v>${value}</v>` });
