import type { Wound } from "../../../rules/life/afflictions";
import type { Part, Region } from "../../../rules/common/vocabulary";

export interface Marked extends Pick<Wound, "region" | "side" | "part" | "easedBy"> {
  id: string;
  label: string;
  isEased: boolean;
}

type Point = readonly [x: number, y: number];

const [WIDTH, HEIGHT] = [200, 340];
const MARK = 23;

/** Points on the drawing for the figure's right side, which is the viewer's left. */
const PART_POINTS: Record<Part, Point> = {
  eye: [72, 14],
  ear: [64, 40],
  nose: [128, 52],
  arm: [52, 118],
  hand: [14, 162],
  finger: [16, 210],
  leg: [56, 264],
  foot: [58, 300],
  toe: [48, 324],
};

const REGION_POINTS: Record<Region, readonly [Point, ...Point[]]> = {
  head: [
    [100, 8],
    [126, 18],
    [74, 18],
    [136, 42],
    [64, 42],
  ],
  body: [
    [100, 104],
    [88, 128],
    [112, 128],
    [88, 84],
    [112, 84],
  ],
  arm: [
    [60, 98],
    [44, 142],
    [36, 112],
    [64, 134],
  ],
  leg: [
    [78, 186],
    [80, 262],
    [76, 214],
    [56, 244],
  ],
};

function* pointsFor({ region, side, part }: Marked): Generator<Point, never> {
  const points = part ? [PART_POINTS[part], ...REGION_POINTS[region]] : REGION_POINTS[region];
  for (let ring = 0; ; ring++) {
    for (const [x, y] of points) {
      const outward = Math.max(12, x - ring * MARK);
      yield [side === "left" ? WIDTH - outward : outward, y];
    }
  }
}

/** The first point that no other mark covers. On a body too crowded for that, marks overlap. */
function freePoint(wound: Marked, taken: readonly Point[]): Point {
  const points = pointsFor(wound);
  for (let tries = 0; ; tries++) {
    const point = points.next().value;
    if (tries > 20 || taken.every(([x, y]) => Math.hypot(x - point[0], y - point[1]) >= MARK)) return point;
  }
}

/** The context of the `gz-figure` partial. `shows` lists what the drawing changes, such as "left-hand left-hook". */
export function figureView(wounds: readonly Marked[]) {
  const taken: Point[] = [];
  const shows = new Set<string>();
  const marks = wounds.map((wound, index) => {
    const { id, label, region, part, easedBy, isEased } = wound;
    const side = wound.side || "right";
    const [x, y] = freePoint(wound, taken);
    taken.push([x, y]);
    if (part) shows.add(part === "nose" ? part : `${side}-${part}`);
    else shows.add(region === "arm" || region === "leg" ? `hurt-${side}-${region}` : `hurt-${region}`);
    if (part && isEased) shows.add(`${side}-${easedBy}`);
    const [left, top] = [(100 * x) / WIDTH, Math.round((100 * y) / HEIGHT)];
    return { id, label, region, side: wound.side, part, number: index + 1, left, top };
  });
  return { marks, shows: [...shows].join(" ") };
}
