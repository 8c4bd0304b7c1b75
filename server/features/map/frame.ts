import { geoMercator, type GeoProjection } from 'd3-geo';

/** Chooses the part of the world that a map shows. */

export const [WIDTH, HEIGHT] = [480, 300];
/** Room around the outermost ports, for their names. */
const MARGIN = { x: 64, y: 52 };
/** Ports that are close together get a map of this many degrees, below which the outlines look angular. */
const MIN_DEGREES = 3;
/** A Mercator map cannot show the poles. */
const MAX_LATITUDE = 80;

export interface Place {
  name: string;
  latitude: number;
  longitude: number;
}

export function coordinatesOf({ longitude, latitude }: Place): [number, number] {
  return [longitude, Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, latitude))];
}

/** Each place lies the short way round from the one before, so a route over the date line is in the middle of its map. */
export function projectionFor(places: readonly Place[]): GeoProjection {
  const longitudes: number[] = [];
  for (const { longitude } of places) {
    const last = longitudes.at(-1) ?? longitude;
    longitudes.push(longitude + 360 * Math.round((last - longitude) / 360));
  }
  const middle = (Math.min(...longitudes) + Math.max(...longitudes)) / 2;
  const projection = geoMercator().rotate([-middle, 0]).scale(1).translate([0, 0]).precision(0);

  const points = places.map((place): [number, number] => projection(coordinatesOf(place)) ?? [0, 0]);
  const [x, y] = [extentOf(points.map(([each]) => each)), extentOf(points.map(([, each]) => each))];
  const scale = Math.min(
    (WIDTH - 2 * MARGIN.x) / x.size,
    (HEIGHT - 2 * MARGIN.y) / y.size,
    WIDTH / ((MIN_DEGREES * Math.PI) / 180),
  );
  return projection
    .scale(scale)
    .translate([WIDTH / 2 - x.middle * scale, HEIGHT / 2 - y.middle * scale])
    .clipExtent([
      [-4, -4],
      [WIDTH + 4, HEIGHT + 4],
    ]);
}

function extentOf(values: readonly number[]) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { size: most - least, middle: (least + most) / 2 };
}
