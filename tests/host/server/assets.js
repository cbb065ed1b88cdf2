import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import Handlebars from "handlebars";
import { build } from "vite";

const require = createRequire(import.meta.url);
const HOST = fileURLToPath(new URL("..", import.meta.url));

/** Core's `icons/svg/` names, each drawn here with an icon from game-icons.net. */
const CORE_ICONS = {
  "mystery-man": "cowled",
  "item-bag": "swap-bag",
  "d20-grey": "dice-twenty-faces-twenty",
  "d20-black": "dice-twenty-faces-twenty",
  d20: "dice-twenty-faces-twenty",
  "dice-target": "rolling-dices",
  aura: "aura",
  book: "open-book",
  skull: "death-skull",
  unconscious: "knockout",
  sleep: "night-sleep",
  daze: "star-swirl",
  falling: "falling",
  net: "fishing-net",
  paralysis: "frozen-body",
  blind: "blindfold",
  deaf: "hearing-disabled",
  silenced: "silenced",
  terror: "terror",
  blood: "drop",
  poison: "poison-bottle",
  sun: "sun",
  biohazard: "biohazard",
  invisible: "invisible",
  fire: "flame",
  sword: "broadsword",
  shield: "shield",
  combat: "crossed-swords",
  light: "candle-light",
  coins: "two-coins",
};

async function bundleClient() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    root: HOST,
    build: {
      write: false,
      minify: false,
      lib: { entry: path.join(HOST, "client/boot.js"), formats: ["es"] },
    },
  });
  return output[0].code;
}

const templates = new Map();

/** Foundry compiles a template in each page. Here that is done once for all of them. */
export function precompiled(source) {
  // No source says which build of 13 first has `preventIndent` (foundryvtt#8225, #13102).
  if (!templates.has(source)) templates.set(source, Handlebars.precompile(source));
  return templates.get(source);
}

let client;

/** A file of the stand-in's own, or nothing if the address names none. */
export async function hostAsset(address) {
  if (address === "/index.html") return readFile(path.join(HOST, "index.html"));
  if (address === "/favicon.ico") return "";
  if (address === "/host/client.js") return (client ??= bundleClient());
  if (address === "/host/handlebars.js")
    return readFile(require.resolve("handlebars/dist/handlebars.min.js"));
  if (/^\/host\/[\w-]+\.css$/.test(address))
    return readFile(path.join(HOST, "styles", path.basename(address)));
  const icon = CORE_ICONS[address.match(/^\/icons\/svg\/([\w-]+)\.svg$/)?.[1]];
  if (!icon) return undefined;
  const { body } = require("@iconify-json/game-icons/icons.json").icons[icon];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" color="#e8e4d8">${body}</svg>`;
}
