import { readdirSync } from "node:fs";

const folder = new URL("areas/", import.meta.url);

/** Every step of every file in `areas/`, each with its `area`. */
export const STEPS = [];
for (const file of readdirSync(folder).sort()) {
  const { steps } = await import(`./areas/${file.replace(/\.js$/, "")}.js`);
  STEPS.push(...steps.map((step) => ({ area: file.replace(/\.js$/, ""), cards: [], ...step })));
}
