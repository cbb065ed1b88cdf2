import { readdirSync } from "node:fs";

const FOLDER = new URL("scenarios/", import.meta.url);

/** Every scenario of every file in that folder. A key is an operation's name, perhaps with ": " and a variant. */
export const SCENARIOS = [];
for (const file of readdirSync(FOLDER).sort()) {
  const { default: area } = await import(`./scenarios/${file.replace(/\.js$/, "")}.js`);
  for (const [title, scenario] of Object.entries(area))
    SCENARIOS.push({ title, operation: title.split(":")[0], ...scenario });
}
