import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { shownText, type Cell, type Line } from '../cells/cell';

/** The published list has no headings. Its columns are change, country, location, name, and eight more. */
const COLUMNS = { country: 1, location: 2, name: 3, functions: 6, position: 10 };

/** Degrees and minutes, as in `0606S 10653E`. Some entries have 60 minutes or more, and so cannot be trusted. */
const POSITION = /^([0-8]\d)([0-5]\d)([NS]) (0\d\d|1[0-7]\d)([0-5]\d)([EW])$/;

/** Reads codes, names and positions from a UN/LOCODE list. All places count, since Tanjung Priok is not marked as a port. */
export function fromUnLocode(lines: readonly Line[], { countries: chosen = [] }: ImportOptions) {
  const places = lines.map(({ number, cells }) => {
    const [country = '', location = '', name = '', functions = '', position = ''] = Object.values(
      COLUMNS,
    ).map((index) => shownText(cells[index]).trim());
    return { number, country, location, name, functions, position };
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
      { number: 0, cells: ['Code', 'Name', 'Latitude', 'Longitude'] },
      ...wanted.map(({ number, country, location, name, position }) => ({
        number,
        cells: [country + location, name, ...positionCells(position)],
      })),
    ],
  };
}

function positionCells(position: string): Cell[] {
  const parts = POSITION.exec(position);
  if (!parts) return ['', ''];
  return [parts.slice(1, 4), parts.slice(4)].map(([degrees, minutes, side = '']) => {
    const size = Number(degrees) + Number(minutes) / 60;
    const value = Number(('SW'.includes(side) ? -size : size).toFixed(4));
    return { kind: 'number', text: String(value), plain: String(value), value };
  });
}
