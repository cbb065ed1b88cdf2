import path from "node:path";
import { runnerImport } from "vite";
import { foundry } from "../tests/host/common/index.js";
import { ROOT, runAsCommand, writeFile } from "./project.js";

/** The system's data models, built on the stand-in's fields. */
export async function loadModels() {
  globalThis.foundry = foundry;
  const { module } = await runnerImport(path.join(ROOT, "src/models/index.ts"), { root: ROOT });
  return module.MODELS;
}

/** The text of template.json: every stored type, with its defaults. */
export function templateOf(models) {
  const documents = Object.entries(models).map(([name, types]) => {
    const defaults = Object.entries(types).map(([type, model]) => [type, model.cleanData({})]);
    return [name, { types: Object.keys(types), ...Object.fromEntries(defaults) }];
  });
  return `${JSON.stringify(Object.fromEntries(documents), null, 2)}\n`;
}

await runAsCommand(import.meta.url, async () => {
  writeFile(path.join(ROOT, "template.json"), templateOf(await loadModels()));
  console.log("Wrote template.json");
});
