import { plainCharacters } from '../../../contract/clean-text';
import { LIMITS } from '../../../contract/limits';
import { phrase } from '../../../i18n/server/phrase';
import { joinList, splitIdentifiers, splitList } from '../spreadsheets/cells/lists';
import { saysNoNumber, saysNoValue } from '../spreadsheets/cells/placeholders';
import type { SheetRow } from '../spreadsheets/import/import-rules';
import { sizesIn } from './container-sizes';

/** Sorts out what sheets write under Container, Size and Seal: numbers, their sizes and seals, or a booking without numbers. */

const [NUMBERS, SIZES, SEALS] = ['containers', 'containers.size_type', 'containers.seal'];
/** The shape of ISO 6346, however it is spaced. */
const NUMBER = /(?<![A-Z\d])([A-Z]{3}[UJZ][ .-]?\d{3} ?\d{3}[ ./-]?\d)(?![A-Z\d])/i;
const FILLER = /^(?:[\s/&+|():-]|\b(?:dan|and)\b)+|(?:[\s/&+|():-]|\b(?:dan|and)\b)+$/gi;

interface Box {
  number: string;
  size?: string;
}

export function rearrangeContainers(row: SheetRow): void {
  const [numbersText, sizesText] = [row.text(NUMBERS), row.text(SIZES)];
  if ((!numbersText && !sizesText) || numbersText.length + sizesText.length > LIMITS.longTextLength * 2)
    return;
  const items = splitIdentifiers(numbersText).items;
  const booked = items.filter((item) => sizesIn(item));
  const boxes: Box[] = [];
  for (const item of items.filter((each) => !booked.includes(each))) {
    const found = boxesIn(item);
    if (!found) return row.refuse(NUMBERS, phrase('moreThanContainer', { value: item }));
    boxes.push(...found);
  }

  if (boxes.every(({ number }) => saysNoNumber(number))) {
    const booking = booked.join(' + ') || sizesText;
    if (booking && !saysNoValue(booking) && !row.text('equipment'))
      row.set('equipment', booking.replace(/\s*\n\s*/g, ' + '));
    if (booked.length > 0) row.set(NUMBERS, '');
    if (sizesText) row.set(SIZES, '');
    return;
  }
  if (boxes.length !== items.length || boxes.some(({ number }, at) => number !== items[at]))
    row.set(NUMBERS, joinList(boxes.map(({ number }) => number)));
  placeSizes(row, boxes, sizesText || booked.join(' + '));
  placeSeals(row, boxes.length);
}

/** Reads `HLNU1000012/HLNU1000028` or `HLNU1000012 (40HC)`. Returns undefined if anything else stands beside a number. */
function boxesIn(item: string): Box[] | undefined {
  const [before = '', ...rest] = plainCharacters(item).split(NUMBER);
  if (rest.length === 0) return [{ number: item }];
  const gaps = [before, ...rest.filter((_part, at) => at % 2 === 1)].map((gap) => gap.replace(FILLER, ''));
  // Sizes stand all before their numbers, or all behind them.
  const sizes = gaps[0] ? gaps : gaps.slice(1);
  if (gaps.some((gap) => gap && !sizesIn(gap)) || (gaps[0] && gaps.at(-1))) return undefined;
  return rest
    .filter((_part, at) => at % 2 === 0)
    .map((number, at) => ({ number, size: sizesIn(sizes[at] ?? '')?.[0] }));
}

/** One size holds for all the boxes beside it, and for those in the rows that continue it. Several go by their order. */
function placeSizes(row: SheetRow, boxes: readonly Box[], text: string): void {
  const items = text ? splitList(text) : [];
  const listed = items.flatMap((item) => sizesIn(item) ?? item);
  const beside = boxes.flatMap(({ size }) => size ?? []);
  const above: unknown[] = [row.headValues?.[SIZES] ?? []].flat();
  const unlisted = beside.length > 0 ? beside : above;
  const sizes: unknown[] = text ? listed : new Set(unlisted).size === 1 ? unlisted : [];
  const isOneKind = new Set(sizes).size === 1;
  if (!isOneKind && listed.length > 0 && listed.length !== boxes.length) {
    // Which of `1x20GP + 2x40HC` has its number already, the row does not say.
    if (!row.text('equipment')) row.set('equipment', items.join(' + '));
    row.warn(SIZES, phrase('sizesNotPlaced', { value: text }));
    sizes.length = 0;
  } else if (listed.length > boxes.length && items.length === 1 && !row.text('equipment')) {
    row.set('equipment', text);
  } else if (!isOneKind && listed.length > items.length)
    row.warn(SIZES, phrase('sizesByOrder', { value: text }));

  const placed = boxes.map(({ number, size }, at) =>
    saysNoNumber(number) ? '' : (size ?? String(sizes[isOneKind ? 0 : at] ?? '')),
  );
  if (joinList(placed) !== row.text(SIZES)) row.set(SIZES, joinList(placed));
}

/** A box may have several seals. They are told apart by the first way of splitting the cell that gives each box one part. */
function placeSeals(row: SheetRow, count: number): void {
  const text = row.text(SEALS);
  const listed = splitList(text);
  if (!text || listed.length === count) return;
  const ways = [
    count === 1 ? [text.replace(/[,;]?\s*\n\s*/g, ', ')] : text.split('\n'),
    text.split(';'),
    text.split(/\s*[/&]\s*|(?<=\d\S*)\s+(?=\S*\d)/),
  ];
  const parts = ways.find(({ length }) => length === count);
  if (parts) row.set(SEALS, joinList(parts.map((part) => part.trim().replace(/[,;]$/, ''))));
  else if (listed.filter(Boolean).length > count) row.refuse(SEALS, phrase('sealsNotPlaced', { count }));
  else if (!saysNoValue(text) && listed.length < count) row.warn(SEALS, phrase('fewerSeals', { count }));
}
