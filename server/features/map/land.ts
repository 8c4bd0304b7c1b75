import { geoBounds, geoPath, type GeoContext, type GeoProjection } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';

/** Draws the coasts of Natural Earth, which are in the public domain. */

export type Point = [x: number, y: number];
type Island = ReturnType<typeof islandsIn>[number];

/** Below this scale, a map shows a good part of the world, and the coarse outlines are fine enough. */
const DETAILED_FROM = 260;
/** Points that are closer than this many pixels add bytes and no detail. */
const MIN_STEP = 1.2;
/** A company's shipments follow the same lanes, so most maps share their land with an earlier one. */
const KEPT_PATHS = 200;

function islandsIn(json: string) {
  const topology: Topology<{ land: GeometryCollection }> = JSON.parse(json);
  return feature(topology, topology.objects.land)
    .features.flatMap(({ geometry }) => (geometry.type === 'MultiPolygon' ? geometry.coordinates : []))
    .map((coordinates) => {
      const shape = { type: 'Polygon', coordinates } as const;
      const [[, south], [, north]] = geoBounds(shape);
      return { shape, south, north };
    });
}

/** Returns a function that gives the land within a projection's `clipExtent`, as the data of an SVG path. */
export function createLandDrawer() {
  const paths = new Map<string, string>();
  let coarse: Promise<Island[]> | undefined, detailed: Promise<Island[]> | undefined;

  return async (projection: GeoProjection): Promise<string> => {
    const key = [projection.rotate(), projection.scale(), projection.translate()].join();
    const islands =
      projection.scale() < DETAILED_FROM
        ? (coarse ??= import('world-atlas/land-110m.json?raw').then((file) => islandsIn(file.default)))
        : (detailed ??= import('world-atlas/land-50m.json?raw').then((file) => islandsIn(file.default)));
    const path = paths.get(key) ?? drawIslands(await islands, projection);
    if (paths.size >= KEPT_PATHS) paths.clear();
    paths.set(key, path);
    return path;
  };
}

function drawIslands(islands: readonly Island[], projection: GeoProjection): string {
  const [top = 90, bottom = -90] =
    projection.clipExtent()?.map((corner) => projection.invert?.(corner)?.[1]) ?? [];
  const rings: Point[][] = [];
  const context: GeoContext = {
    moveTo: (x, y) => void rings.push([[x, y]]),
    lineTo(x, y) {
      const ring = rings.at(-1);
      const [lastX = 0, lastY = 0] = ring?.at(-1) ?? [];
      if (Math.hypot(x - lastX, y - lastY) >= MIN_STEP) ring?.push([x, y]);
    },
    beginPath() {},
    closePath() {},
    arc() {},
  };
  const draw = geoPath(projection, context);
  for (const { shape, south, north } of islands) if (south <= top && north >= bottom) draw(shape);
  return rings.flatMap((ring) => (ring.length > 2 ? ringPath(ring) : [])).join('');
}

/** Each point is written as its distance from the one before, in half pixels, which takes few digits. */
function ringPath(ring: readonly Point[]): string {
  const points = ring.map(([x, y]): Point => [Math.round(x * 2) / 2, Math.round(y * 2) / 2]);
  const steps = points.map(([x, y], index) => {
    const [fromX, fromY] = points[index - 1] ?? [0, 0];
    return `${x - fromX} ${y - fromY}`;
  });
  return `M${steps[0]}l${steps.slice(1).join(' ')}z`.replaceAll(' -', '-').replace(/\b0\./g, '.');
}
