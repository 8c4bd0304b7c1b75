import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { shownText, type Line } from '../cells/cell';

/** The published list has no headings. Its columns are change, country, location, name, and eight more. */
const COLUMNS = { country: 1, location: 2, name: 3, functions: 6 };

/** Reads codes and names from a UN/LOCODE list. All places count, since Tanjung Priok is not marked as a port. */
export function fromUnLocode(lines: readonly Line[], { countries: chosen = [] }: ImportOptions) {
  const places = lines.map(({ number, cells }) => {
    const [country = '', location = '', name = '', functions = ''] = Object.values(COLUMNS).map((index) =>
      shownText(cells[index]).trim(),
    );
    return { number, country, location, name, functions };
  });
  const head = places.slice(0, 20);
  const isList =
    head.every(({ country, location }) => /^[A-Z]{2}([A-Z\d]{3})?$/.test(country + location)) &&
    head.some(({ functions }) => /^[-\dA-Z]{8}$/.test(functions));
  if (!isList) return undefined;

  // A row without a location is a country's heading, or a cross reference.
  const wanted = places.filter(
    ({ country, location }) => location && (chosen.length === 0 || chosen.includes(country)),
  );
  const countries = [...new Set(places.map(({ country }) => country))];
  return {
    countries: countries.filter((country) => /^[A-Z]{2}$/.test(country)),
    lines: [
      { number: 0, cells: ['Code', 'Name'] },
      ...wanted.map(({ number, country, location, name }) => ({ number, cells: [country + location, name] })),
    ],
  };
}
