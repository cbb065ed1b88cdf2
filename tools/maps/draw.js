import { readFileSync } from "node:fs";
import path from "node:path";
import { INK, PAPER } from "../build/artwork.js";
import { escapeHtml } from "../packs/text.js";
import { ROOT } from "../project.js";
import { linesOf } from "./plan.js";
import { bank, box, inked, pixels, ripples, thing, WATER } from "./scenery.js";

const RED = "#8f1d16";
const FONT = "node_modules/@fontsource/im-fell-english-sc/files/im-fell-english-sc-latin-400-normal.woff2";

// An SVG that is shown as an image can load no other file, so the face goes inside it.
const styles = () =>
  `<style>@font-face{font-family:Fell;src:url(data:font/woff2;base64,${readFileSync(path.join(ROOT, FONT), "base64")})}` +
  `text{font-family:Fell,serif;text-anchor:middle}</style>`;

const PATTERNS =
  `<pattern id="flags" width="100" height="100" patternUnits="userSpaceOnUse"><path d="M0 0h100v100h-100z" ${inked(2)} opacity=".3"/></pattern>` +
  `<pattern id="hatch" width="13" height="13" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M6 0v13" ${inked(4)}/></pattern>`;

function words(text, at, size, fill = INK) {
  const [x, y] = pixels(at);
  const halo =
    fill === PAPER ? "" : `stroke="${PAPER}" stroke-width="16" stroke-linejoin="round" paint-order="stroke"`;
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" ${halo}>${escapeHtml(text)}</text>`;
}

function opening({ line, kind }, isKeyed) {
  const [x, y, toX, toY] = line;
  const segment = `M${pixels([x, y])}L${pixels([toX, toY])}`;
  if (kind === "arch") return `<path d="${segment}" ${inked(4)} stroke-dasharray="10 12"/>`;
  if (kind === "wall") return "";
  const leaf =
    x === toX ? [x - 0.11, y + 0.12, 0.22, toY - y - 0.24] : [x + 0.12, y - 0.11, toX - x - 0.24, 0.22];
  return box(leaf, inked(5, isKeyed && kind === "locked" ? RED : PAPER));
}

function building(plan, isKeyed) {
  const rooms = (plan.rooms ?? []).filter(({ open }) => !open);
  // The wall is drawn unbroken over a secret door, so that not even the file shows where one is.
  const lines = linesOf({ rooms, doors: plan.doors?.filter(({ kind }) => kind !== "secret") });
  const solid = lines
    .filter(({ kind }) => kind === "wall")
    .map(({ line }) => `M${pixels(line.slice(0, 2))}L${pixels(line.slice(2))}`);
  const footing = ([x, y, width, height]) => [x - 0.36, y - 0.36, width + 0.72, height + 0.72];
  return {
    floors: [
      ...rooms.map(({ area }) => box(footing(area), `fill="${PAPER}"`)),
      ...rooms.map(({ area }) => box(footing(area), 'fill="url(#hatch)"')),
      ...rooms.map(
        ({ area, flooded }) =>
          box(area, `fill="${flooded ? WATER : PAPER}"`) +
          box(area, 'fill="url(#flags)"') +
          (flooded ? ripples(area, 0.3) : ""),
      ),
    ],
    walls: [
      `<path d="${solid.join("")}" ${inked(22)} stroke-linecap="square"/>`,
      ...lines.map((line) => opening(line, isKeyed)),
    ],
  };
}

function seal(text, [x, y], radius) {
  const [cx, cy] = pixels([x, y]);
  const disc = `<circle cx="${cx}" cy="${cy}" r="${radius}" fill="${RED}" stroke="${PAPER}" stroke-width="6"/>`;
  return `${disc}<text x="${cx}" y="${cy + radius * 0.42}" style="font:bold ${radius * 1.2}px 'Times New Roman',serif" fill="${PAPER}">${text}</text>`;
}

/** What only the GM's copy has. */
function key({ rooms = [], doors = [], traps = [] }) {
  return [
    ...rooms.flatMap(({ name, area: [x, y, width, height] }, at) => [
      seal(at + 1, [x + width / 2, y + height / 2 - 0.3], 52),
      words(name, [x + width / 2, y + height / 2 + 0.8], 62, RED),
    ]),
    ...doors
      .filter(({ kind }) => kind === "secret")
      .map(({ line: [x, y, toX, toY] }) => seal("S", [(x + toX) / 2, (y + toY) / 2], 36)),
    ...traps.map(([x, y]) => seal("!", [x + 0.5, y + 0.5], 36)),
  ];
}

function cartouche({ name, title: [x, y, width, height] }, isKeyed) {
  const note = isKeyed ? "Squares of 5 feet. Red doors are shut fast." : "Each square is five feet";
  return [
    box([x, y, width, height], inked(10, PAPER)),
    box([x + 0.14, y + 0.14, width - 0.28, height - 0.28], inked(3)),
    words(name, [x + width / 2, y + height * 0.5], height * 38, RED),
    words(note, [x + width / 2, y + height * 0.78], height * 19),
  ];
}

/** A plan as a woodcut. The keyed one has the rooms' numbers, the traps and the secret doors. */
export function drawMap(plan, { isKeyed = false } = {}) {
  const whole = [0, 0, ...plan.size];
  const [width, height] = pixels(plan.size);
  const { floors, walls } = building(plan, isKeyed);
  const parts = [
    box(whole, `fill="${WATER}"`),
    ripples(whole, 0.42),
    ...(plan.banks ?? []).map((corners) => bank(corners, plan.size)),
    ...floors,
    ...Object.entries(plan.things ?? {}).flatMap(([name, areas]) => areas.map((area) => thing(name, area))),
    ...walls,
    ...(isKeyed ? key(plan) : []),
    ...cartouche(plan, isKeyed),
    box(whole, `fill="none" stroke="${PAPER}" stroke-width="64"`),
    box(whole, inked(30)),
    box([0.32, 0.32, plan.size[0] - 0.64, plan.size[1] - 0.64], inked(4)),
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><defs>${styles()}${PATTERNS}</defs>${parts.join("")}</svg>`;
}
