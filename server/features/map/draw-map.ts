import { BRAND } from '../../../contract/brand';
import { chipColors, readableOn } from '../../../contract/color';
import { escapeMarkup } from '../../../contract/markup';
import { coordinatesOf, HEIGHT, projectionFor, WIDTH, type Place } from './frame';
import { placeLabels } from './labels';
import { createLandDrawer, type Point } from './land';

/** Draws a route as an SVG that needs nothing outside itself. */

export interface RouteMap {
  /** The places that the line joins, from its start to its end. */
  stops: readonly Place[];
  /** Places that are shown beside the line. */
  others: readonly Place[];
  /** Where the cargo is: how far along which leg, counted from 0. */
  mark?: { leg: number; share: number };
  color: string;
  title: string;
  note: string;
}

/** Each leg is a bow of this many straight pieces, which stands out from its chord by this share of its length. */
const [PIECES, BOW] = [24, 0.1];

/** In a warm brand colour, the sea would be taken for land. */
const SEA = '#d8e6f7';

const round = (value: number) => Math.round(value * 10) / 10;
const polyline = (points: readonly Point[]) => points.map((point) => point.map(round).join()).join(' ');

export function createMapDrawer() {
  const drawLand = createLandDrawer();

  return async ({ stops, others, mark, color, title, note }: RouteMap): Promise<string> => {
    const projection = projectionFor([...stops, ...others]);
    const pointOf = (place: Place): Point => projection(coordinatesOf(place)) ?? [0, 0];
    const points = stops.map(pointOf);
    const line = points.slice(1).flatMap((to, leg) => bow(points[leg] ?? to, to));
    const behind = mark ? line.slice(0, mark.leg * (PIECES + 1) + Math.round(mark.share * PIECES) + 1) : [];

    const ends = [...stops.slice(0, 1), ...stops.slice(-1)];
    const ports = [...ends, ...stops.slice(1, -1), ...others].map((place, index) => {
      const isOptional = index >= ends.length;
      return { name: place.name, at: pointOf(place), isOptional, fontSize: isOptional ? 14 : 17 };
    });
    const ink = readableOn('#ffffff', color, 4);
    const stroke = `fill="none" stroke="${ink}" stroke-linecap="round" stroke-linejoin="round"`;

    return [
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" role="img" font-family="system-ui,sans-serif">`,
      `<title>${escapeMarkup(title)}</title>`,
      `<rect width="100%" height="100%" fill="${SEA}"/>`,
      `<path d="${await drawLand(projection)}" fill="#fff" stroke="${BRAND.navy}" stroke-opacity=".25" stroke-width=".8" stroke-linejoin="round"/>`,
      `<polyline points="${polyline(line)}" ${stroke} stroke-width="2.5" stroke-dasharray=".1 6"/>`,
      `<polyline points="${polyline(behind)}" ${stroke} stroke-width="3.5"/>`,
      ...ports.map(({ at, isOptional }) =>
        circle(
          at,
          isOptional ? 4 : 6,
          `fill="#fff" stroke="${BRAND.navy}" stroke-width="${isOptional ? 2 : 3.5}"`,
        ),
      ),
      markOf(behind, line, color),
      `<g fill="${BRAND.navy}" stroke="#fff" stroke-width="3.5" stroke-linejoin="round" paint-order="stroke">`,
      ...placeLabels(ports, line, behind.slice(-1)).map(
        ({ text, x, y, fontSize, isOptional }) =>
          `<text x="${round(x)}" y="${round(y + fontSize * 0.35)}" text-anchor="middle" font-size="${fontSize}" font-weight="${isOptional ? 400 : 700}">${escapeMarkup(text)}</text>`,
      ),
      `<text x="10" y="${HEIGHT - 10}" font-size="13" fill="#525f76">${escapeMarkup(note)}</text></g></svg>`,
    ].join('');
  };
}

function circle([x, y]: Point, radius: number, paint: string): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${radius}" ${paint}/>`;
}

/** The points of a curve between two others, which bends towards the top of the map. */
function bow([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const [dx, dy] = [toX - fromX, toY - fromY];
  return Array.from({ length: PIECES + 1 }, (_, piece) => {
    const share = piece / PIECES;
    const height = 4 * BOW * share * (1 - share) * (dx < 0 ? -1 : 1);
    return [fromX + dx * share + dy * height, fromY + dy * share - dx * height];
  });
}

/** An arrow that points along the line, or a tick at its end. */
function markOf(behind: readonly Point[], line: readonly Point[], color: string): string {
  const here = behind.at(-1);
  if (!here) return '';
  // A leg's last point is also the first of the next, so the one after that gives the direction.
  const next = line[behind.length + 1];
  const angle = next ? (Math.atan2(next[1] - here[1], next[0] - here[0]) * 180) / Math.PI : 0;
  return (
    `<g id="mark" transform="translate(${polyline([here])}) rotate(${round(angle)})">` +
    circle([0, 0], 11, `fill="${color}" stroke="#fff" stroke-width="2"`) +
    `<path d="${next ? 'M-5 0h10M1-4l4 4-4 4' : 'M-5 0l3.5 3.5 6.5-7'}" fill="none" stroke="${chipColors(color).color}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></g>`
  );
}
