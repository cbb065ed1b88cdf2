import type { MapArea } from "./placing";

interface Square {
  x: number;
  y: number;
}

/** The two ends of a wall, in squares. */
export type Barrier = readonly [Square, Square];

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

const sideOf = (a: Square, b: Square, c: Square) =>
  Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const middleOf = ({ x, y }: Square) => ({ x: x + 0.5, y: y + 0.5 });

function crosses(from: Square, to: Square, [a, b]: Barrier): boolean {
  return sideOf(a, b, from) !== sideOf(a, b, to) && sideOf(from, to, a) !== sideOf(from, to, b);
}

/** The squares that can be walked to in at most `most` steps, nearest first. */
export function walkFrom(start: Square, map: MapArea, walls: readonly Barrier[], most: number): Square[] {
  const first = { x: Math.round(start.x), y: Math.round(start.y), steps: 0 };
  const reached = new Map([[`${first.x},${first.y}`, first]]);
  const isOnMap = ({ x, y }: Square) =>
    x >= map.x && y >= map.y && x + 1 <= map.x + map.width && y + 1 <= map.y + map.height;
  for (const from of reached.values()) {
    if (from.steps >= most) break;
    for (const [dx, dy] of STEPS) {
      const to = { x: from.x + dx, y: from.y + dy, steps: from.steps + 1 };
      const key = `${to.x},${to.y}`;
      if (reached.has(key) || !isOnMap(to)) continue;
      if (!walls.some((wall) => crosses(middleOf(from), middleOf(to), wall))) reached.set(key, to);
    }
  }
  return [...reached.values()].map(({ x, y }) => ({ x, y }));
}
