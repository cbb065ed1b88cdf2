import { glyph, INK, PAPER } from "../build/artwork.js";
import { SQUARE, times } from "./plan.js";

export const WATER = "#d9d2b8";

export const pixels = (squares) => squares.map((at) => Math.round(at * SQUARE));

export function box(area, attributes) {
  const [x, y, width, height] = pixels(area);
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${attributes}/>`;
}

export const inked = (width, fill = "none") => `fill="${fill}" stroke="${INK}" stroke-width="${width}"`;

/** From 0 to 1, and the same in every build. */
const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

const ripple = (x, y, crests) => `M${x} ${y}q14-13 28 0${"t28 0".repeat(crests)}`;

/** Strokes of the graver across an area of water. */
export function ripples([x, y, width, height], share) {
  const strokes = times(width * height * 2).flatMap((at) => {
    const seed = at + x * 31 + y * 17 + 1;
    const [column, row] = [at % width, Math.floor(at / width) / 2];
    const [left, top] = pixels([
      x + column + scatter(seed + 0.3) * 0.16,
      y + row + 0.15 + scatter(seed + 0.6) * 0.2,
    ]);
    return scatter(seed) < share ? ripple(left, top, 2) : [];
  });
  return `<path d="${strokes.join("")}" ${inked(3)} stroke-linecap="round" opacity=".5"/>`;
}

function isWithin(corners, x, y) {
  const crossed = corners.filter(([ax, ay], at) => {
    const [bx, by] = corners.at(at - 1);
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

const tuft = ([x, y]) =>
  `<path d="M${x - 24} ${y}h48M${x} ${y}v-58M${x - 7} ${y}q-2-26-17-42M${x + 7} ${y}q2-28 19-46M${x - 14} ${y}q-4-12-16-19M${x + 14} ${y}q4-12 16-17" ${inked(3)}/>` +
  `<path d="M${x} ${y - 42}v-15" ${inked(9)}/>`;

/** A bank of reeds, rounded off from its corners, with the engraver's lines along its shore. */
export function bank(corners, [columns, rows]) {
  const middle = (a, b) => pixels([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]);
  const curves = corners.map(
    (corner, at) => `Q${pixels(corner)} ${middle(corner, corners[(at + 1) % corners.length])}`,
  );
  const shore = `M${middle(corners.at(-1), corners[0])}${curves.join("")}Z`;
  const lines = [96, 56, 26].map(
    (width) =>
      `<path d="${shore}" ${inked(width)} opacity=".6"/><path d="${shore}" fill="none" stroke="${WATER}" stroke-width="${width - 5}"/>`,
  );
  const tufts = times(columns * rows)
    .map((at) => [(at % columns) + scatter(at + 1), Math.floor(at / columns) + scatter(at + 0.5)])
    .filter(([x, y]) =>
      [
        [-0.5, 0.3],
        [0.5, 0.3],
        [0, -0.6],
      ].every(([dx, dy]) => isWithin(corners, x + dx, y + dy)),
    );
  return `${lines.join("")}<path d="${shore}" ${inked(7, PAPER)}/><g stroke-linecap="round">${tufts.map(pixels).map(tuft).join("")}</g>`;
}

function planks(area, every) {
  const [x, y, width, height] = pixels(area);
  const seams = times(Math.ceil(width / every)).map((at) => `M${x + at * every} ${y}v${height}`);
  return `${box(area, inked(6, PAPER))}<path d="${seams.join("")}" ${inked(3)}/>`;
}

/** What may stand on a map, each drawn to fill an area. Any other name is an icon's. */
const THINGS = {
  planks: (area) => planks(area, 33),
  steps: (area) => planks(area, 20),
  table: ([x, y, width, height]) =>
    box([x, y, width, height], inked(6, PAPER)) +
    box([x + 0.1, y + 0.1, width - 0.2, height - 0.2], inked(2)),
  pool: (area) => box(area, inked(8, WATER)) + ripples(area, 1),
  pillar([x, y, width, height]) {
    const [cx, cy, r] = pixels([x + width / 2, y + height / 2, width / 3]);
    return `<circle cx="${cx}" cy="${cy}" r="${r}" ${inked(4, PAPER)}/><circle cx="${cx}" cy="${cy}" r="${r - 9}" fill="${INK}"/>`;
  },
  boat(area) {
    const [x, y, width, height] = pixels(area);
    const hull = (inset) =>
      `M${x + inset} ${y + height * 0.2 + inset}Q${x + width * 0.7} ${y - height * 0.35 + inset * 1.5} ${x + width - inset * 2} ${y + height / 2}` +
      `Q${x + width * 0.7} ${y + height * 1.35 - inset * 1.5} ${x + inset} ${y + height * 0.8 - inset}Z`;
    const thwarts = [0.2, 0.45, 0.7].map((at) =>
      box([area[0] + area[2] * at, area[1] + area[3] * 0.14, 0.22, area[3] * 0.72], inked(3, PAPER)),
    );
    return `<path d="${hull(0)}" ${inked(8, PAPER)}/><path d="${hull(14)}" ${inked(3)}/>${thwarts.join("")}`;
  },
};

export function thing(name, [x, y, width = 1, height = width]) {
  if (Object.hasOwn(THINGS, name)) return THINGS[name]([x, y, width, height]);
  const place = `translate(${pixels([x + width * 0.08, y + width * 0.08])}) scale(${((width * 0.84 * SQUARE) / 512).toFixed(4)})`;
  return `<g transform="${place}" color="${INK}">${glyph(name)}</g>`;
}
