import { HEIGHT, WIDTH } from './frame';
import type { Point } from './land';

/** Finds a place for each port's name where it covers no other name, no port, and as little of the line as it can. */

const MAX_LETTERS = 24;
/** The width of an average letter, as a share of the font's size. */
const LETTER_WIDTH = 0.62;
const GAP = 14;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Name {
  name: string;
  at: Point;
  fontSize: number;
  /** It is left out where there is no room. */
  isOptional: boolean;
}

/** Returns each name with the middle of its text. Earlier names choose first. */
export function placeLabels(names: readonly Name[], line: readonly Point[], marks: readonly Point[]) {
  const square = ([x, y]: Point, size: number): Box => ({ x, y, width: size, height: size });
  const taken = [...names.map(({ at }) => at), ...marks].map((point) => square(point, 22));

  return names.flatMap(({ name, at: [x, y], fontSize, isOptional }) => {
    const letters = [...name];
    const text = letters.length > MAX_LETTERS ? `${letters.slice(0, MAX_LETTERS - 1).join('')}…` : name;
    const [width, height] = [Math.min(letters.length, MAX_LETTERS) * fontSize * LETTER_WIDTH, fontSize];
    const [across, down] = [GAP + width / 2, GAP + height / 2];
    const offsets: Point[] = [
      [0, down],
      [0, -down],
      [across, 0],
      [-across, 0],
      [0, down + height],
      [0, -down - height],
    ];

    const [best] = offsets
      .map(([dx, dy]) => {
        const box = { x: within(x + dx, width, WIDTH), y: within(y + dy, height, HEIGHT), width, height };
        const covered = taken.filter((other) => overlaps(box, other)).length;
        const crossed = line.filter((point) => overlaps(box, square(point, 6))).length;
        return { box, covered, crossed };
      })
      .sort((a, b) => a.covered - b.covered || a.crossed - b.crossed);
    if (!best || (isOptional && best.covered > 0)) return [];
    taken.push(best.box);
    return { text, fontSize, isOptional, x: best.box.x, y: best.box.y };
  });
}

function within(middle: number, size: number, room: number): number {
  return Math.max(size / 2 + 6, Math.min(room - size / 2 - 6, middle));
}

function overlaps(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}
