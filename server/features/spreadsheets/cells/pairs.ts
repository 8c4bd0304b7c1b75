import type { Column } from './columns';
import { joinList, splitList } from './lists';
import { saysNoValue } from './placeholders';

/** What may stand between the two values, the surest first. The slash of `M/V` parts nothing. */
const MARKS = [/\n/, / [/|]|[/|] /, / (?:[-–→>]|->|to|ke) /i, /(?<!\b\p{L})\/|\/(?!\p{L}\b)/u];

/** Splits a cell under a heading such as `POL/POD`. Returns undefined if the cell does not show which is which. */
export function splitPair(
  text: string,
  [first, second]: readonly [Column, Column],
): [string, string] | undefined {
  if (text === '' || saysNoValue(text)) return ['', ''];
  const items = first.entryKey && second.entryKey ? splitList(text).filter(Boolean) : [text];
  const pairs = items.map((item) => {
    const ways = MARKS.map((mark) => item.split(mark).map((part) => part.trim()));
    return ways.find(({ length }) => length === 2) ?? ways.find(({ length }) => length > 2) ?? [item];
  });
  const [only] = pairs.length === 1 ? pairs : [];
  // One port or one date may be either of the two. One text is the first, as a vessel without its voyage is.
  if (only?.length === 1)
    return first.valueField.type === 'text' || first.valueField.type !== second.valueField.type
      ? [text, '']
      : undefined;
  if (pairs.some(({ length }) => length !== 2)) return undefined;
  const half = (at: number) => only?.[at] ?? joinList(pairs.map((pair) => pair[at] ?? ''));
  return [half(0), half(1)];
}
