import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { decimalsIn } from '../../../../contract/amount';
import { LIMITS } from '../../../../contract/limits';
import type { CellStyle, OutCell } from '../../../../resources/define/fields/sheet-part';
import { columnLetters } from '../cells/cell';
import { fitToCell } from '../cells/long-cells';
import { toSerial } from '../cells/serial-dates';
import type { OutTable } from './table';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

/** The index of each style in `CELL_FORMATS`. */
const STYLES: Record<CellStyle | 'heading', number> = {
  number: 0,
  decimal: 0,
  text: 1,
  day: 2,
  moment: 3,
  heading: 4,
};
const MIN_WIDTHS: Record<CellStyle, number> = { number: 12, decimal: 24, text: 22, day: 12, moment: 17 };

/** The number formats of decimals, by their scale. Their styles follow the five above. */
const DECIMAL_FORMATS = Array.from(
  { length: LIMITS.decimalScale + 1 },
  (_, scale) => `#,##${(0).toFixed(scale)}`,
);
const FORMATS = ['yyyy\\-mm\\-dd', 'yyyy\\-mm\\-dd\\ hh:mm', ...DECIMAL_FORMATS];
/** Lower ids are those of the built-in formats, of which 49 is text. */
const FIRST_FORMAT_ID = 164;

const formatted = (id: number) => `<xf numFmtId="${id}" fontId="0" applyNumberFormat="1"/>`;
const CELL_FORMATS = [
  '<xf numFmtId="0" fontId="0"/>',
  ...[49, FIRST_FORMAT_ID, FIRST_FORMAT_ID + 1].map(formatted),
  '<xf numFmtId="49" fontId="1" applyFont="1"/>',
  ...DECIMAL_FORMATS.map((code) => formatted(FIRST_FORMAT_ID + FORMATS.indexOf(code))),
];

const STYLE_SHEET = `<styleSheet ${MAIN}>
<numFmts count="${FORMATS.length}">${FORMATS.map((code, index) => `<numFmt numFmtId="${FIRST_FORMAT_ID + index}" formatCode="${code}"/>`).join('')}</numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0"/></cellStyleXfs>
<cellXfs count="${CELL_FORMATS.length}">${CELL_FORMATS.join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** Streams a workbook of one sheet. Strings are inline, since a shared string table would have to stay in memory. */
export function toXlsx(table: OutTable): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  for (const [path, xml] of Object.entries(fixedParts(table.name))) {
    zip.addBuffer(Buffer.from(DECLARATION + xml), path);
  }
  const sheet = Readable.from(worksheet(table), { objectMode: false });
  sheet.on('error', (error) => output.destroy(error));
  output.on('close', () => sheet.destroy());
  // The usual level 6 would take longer than making the rows does.
  zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml', { compressionLevel: 2 });
  zip.end();
  return output;
}

function fixedParts(name: string): Record<string, string> {
  const type = (path: string, kind: string) =>
    `<Override PartName="/xl/${path}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`;
  const relation = ([kind, path]: [string, string], index: number) =>
    `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${kind}" Target="${path}"/>`;
  const relations = (targets: Record<string, string>) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${Object.entries(targets).map(relation).join('')}</Relationships>`;
  const sheetName = escapeText(name.replace(/[\\/?*[\]:']/g, ' ').slice(0, 31));

  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${type('workbook', 'sheet.main')}${type('worksheets/sheet1', 'worksheet')}${type('styles', 'styles')}</Types>`,
    '_rels/.rels': relations({ officeDocument: 'xl/workbook.xml' }),
    'xl/_rels/workbook.xml.rels': relations({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="${sheetName}" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/styles.xml': STYLE_SHEET,
  };
}

async function* worksheet({ columns, batches }: OutTable): AsyncGenerator<string> {
  const letters = columns.map((_column, index) => columnLetters(index));
  const widths = columns.map(({ heading, style }, index) => {
    const width = Math.max(heading.length + 3, MIN_WIDTHS[style]);
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1" style="${STYLES[style]}"/>`;
  });
  let number = 0;
  const rowOf = (cells: readonly OutCell[], textStyle: number) => {
    number++;
    let xml = `<row r="${number}">`;
    cells.forEach((cell, index) => {
      if (cell !== null && cell !== '') xml += cellXml(cell, `${letters[index]}${number}`, textStyle);
    });
    return `${xml}</row>`;
  };

  yield `${DECLARATION}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>`;
  const headings = columns.map(({ heading }) => heading);
  yield rowOf(headings, STYLES.heading);
  for await (const rows of batches) yield rows.map((row) => rowOf(row, STYLES.text)).join('');
  yield '</sheetData></worksheet>';
}

/** Most texts need neither escaping nor their spaces protected. */
const NOT_PLAIN = /[^ -~]|[&<>"_]|^ | $| {2}/;

function cellXml(cell: NonNullable<OutCell>, address: string, textStyle: number): string {
  if (typeof cell === 'string') {
    const text = fitToCell(cell);
    const xml = NOT_PLAIN.test(text) ? `<t xml:space="preserve">${escapeText(text)}</t>` : `<t>${text}</t>`;
    return `<c r="${address}" s="${textStyle}" t="inlineStr"><is>${xml}</is></c>`;
  }
  const numberXml = (style: number, value: number | string) =>
    `<c r="${address}" s="${style}"><v>${value}</v></c>`;
  if (typeof cell === 'number') return numberXml(STYLES.number, cell);
  if ('decimal' in cell)
    return numberXml(
      STYLES.heading + 1 + Math.min(decimalsIn(cell.decimal), LIMITS.decimalScale),
      cell.decimal,
    );
  if ('day' in cell) return numberXml(STYLES.day, toSerial(cell.day));
  return numberXml(STYLES.moment, toSerial(cell.moment.slice(0, 19)));
}

/** A character that XML forbids is written as `_x0001_`, and so is the underscore of text that looks like that. */
function escapeText(text: string): string {
  return text
    .replace(
      /_(?=x[\da-fA-F]{4})|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
