import { MANIFEST, readJson, ROOT } from "../project.js";

const { icons, aliases } = readJson(ROOT, "node_modules/@iconify-json/game-icons/icons.json");

export const INK = "#211a14";
export const PAPER = "#eadfc4";
const PALE = "#fbf5e6";

export function glyph(name) {
  const real = Object.hasOwn(aliases, name) ? aliases[name].parent : name;
  if (!Object.hasOwn(icons, real)) throw new Error(`there is no game-icons.net icon called "${name}"`);
  return icons[real].body;
}

// Foundry's canvas cannot draw an SVG that has no width and height.
const svg = (size, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 512 512">${body}</svg>`;

const centred = (name, scale, colour) =>
  `<g transform="translate(256 256) scale(${scale}) translate(-256 -256)">` +
  `${glyph(name).replaceAll("currentColor", colour)}</g>`;

/** How an icon is drawn for each folder of the built system. */
export const DRAWINGS = {
  // The thick and thin rules of a printer's block. The paper shows on a dark ground, and the ink on a light one.
  icons: (name) =>
    svg(
      256,
      `<rect x="7" y="7" width="498" height="498" rx="14" fill="${PAPER}" stroke="${INK}" stroke-width="14"/>` +
        `<rect x="28" y="28" width="456" height="456" fill="none" stroke="${INK}" stroke-width="4"/>` +
        centred(name, 0.82, INK),
    ),
  tokens: (name) =>
    svg(
      512,
      `<circle cx="256" cy="256" r="246" fill="${PAPER}" stroke="${INK}" stroke-width="16"/>` +
        `<circle cx="256" cy="256" r="226" fill="none" stroke="${INK}" stroke-width="4"/>` +
        centred(name, 0.66, INK),
    ),
  status: (name) =>
    svg(
      256,
      `<g stroke="${INK}" stroke-width="48" stroke-linejoin="round">${centred(name, 0.9, INK)}</g>` +
        centred(name, 0.9, PALE),
    ),
};

/** The bare glyph as an address, for a CSS mask. */
export const maskUrl = (name) => `data:image/svg+xml,${svg(512, glyph(name)).replaceAll('"', "'")}`;

/** Where Foundry finds an icon. Throws if there is no such icon. */
export function iconPath(name, folder = "icons") {
  glyph(name);
  return `systems/${MANIFEST.id}/${folder}/${name}.svg`;
}
