import { daysBetween, isDay } from '../../../../contract/calendar-day';
import type { DateOrder } from '../../../../contract/import';
import { phrase } from '../../../../i18n/server/phrase';
import type { DateParts } from '../../../../resources/define/fields/sheet-part';
import { cellText, type Line } from '../cells/cell';
import { lacksYear, parseDateBothWays } from '../cells/dates';
import { datedSources, datesOf } from './date-order';
import type { Findings } from './findings';
import { memoised } from './memoised';
import { sourceCell, type Source } from './sources';

/** Gives a year to dates that have none, such as `17-Aug` and `28/12`. */

/** A later column's date may be this many days before the row's leading date. Any earlier, and it is next year's. */
const DAYS_BEFORE = 90;

/** Returns whether any date lacks its year. Unless the year is given, a blocking error then asks for it, once. */
export function askForYear(
  lines: readonly Line[],
  sources: readonly Source[],
  given: number | undefined,
  findings: Findings,
): boolean {
  const dated = datedSources(sources);
  const isYearless = memoised(lacksYear);
  for (const line of lines) {
    for (const source of dated) {
      const value = datesOf(source, line).find(isYearless);
      if (value === undefined) continue;
      if (!given) findings.block(line.number, source.heading ?? null, phrase('whichYear', { value }));
      return true;
    }
  }
  return false;
}

/**
 * Returns a parser for the dates in one cell. The row's leading date is its first one with a year, or else its first one,
 * in the given year. The others are placed around it, so that a voyage from `28/12` to `15/01` ends in the next year.
 */
export function yearlessDateParser(
  line: Line,
  sources: readonly Source[],
  source: Source,
  order: DateOrder,
  year: number,
) {
  const dates = datedSources(sources).flatMap((each) => {
    const text = cellText(sourceCell(each, line.continues ?? line));
    const day = parseDateBothWays(text, year)?.[order].day;
    // Two digits that give a far year may be a second day, as in `Sep 28, 30`, and must not move the row's other dates.
    const isSure = day && isDay(day) && (/\d{4}/.test(text) || Math.abs(Number(day.slice(0, 4)) - year) <= 1);
    return isSure ? { day, source: each, hasYear: !lacksYear(text) } : [];
  });
  const leading = dates.find(({ hasYear }) => hasYear) ?? dates[0];
  return (text: string): DateParts | undefined => {
    const inYear = (each: number) => parseDateBothWays(text, each)?.[order];
    if (!leading || !lacksYear(text)) return inYear(year);
    const direction = sources.indexOf(source) < sources.indexOf(leading.source) ? -1 : 1;
    const leadingYear = Number(leading.day.slice(0, 4));
    const candidates = [-1, 0, 1].map((step) => inYear(leadingYear + step * direction));
    const fits = (date?: DateParts) => date && daysBetween(leading.day, date.day) * direction >= -DAYS_BEFORE;
    return candidates.find(fits) ?? inYear(leadingYear);
  };
}

/** A sheet that goes from late in the year to early, or back, may run over the new year. One year is then not right for all. */
export function warnOfNewYear(
  lines: readonly Line[],
  sources: readonly Source[],
  order: DateOrder,
  year: number,
  findings: Findings,
): void {
  const [source] = datedSources(sources);
  if (!source) return;
  const dates = lines.flatMap((line) =>
    datesOf(source, line)
      .filter(lacksYear)
      .map((text) => ({ line, month: Number(parseDateBothWays(text, year)?.[order].day.slice(5, 7)) })),
  );
  const jump = dates.find(({ month }, at) => Math.abs(month - (dates[at - 1]?.month ?? month)) >= 8);
  if (jump)
    findings.warn(jump.line.number, source.heading ?? null, phrase('overNewYear', { year: String(year) }));
}
