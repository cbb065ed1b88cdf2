import path from "node:path";
import { packSchema } from "./packs/schema.js";
import { ROOT, runAsCommand, writeFile } from "./project.js";
import { loadModels } from "./template.js";

export const SCHEMA_FILE = "schemas/pack-entry.json";

export const schemaText = (models) => `${JSON.stringify(packSchema(models), null, 2)}\n`;

await runAsCommand(import.meta.url, async () => {
  writeFile(path.join(ROOT, SCHEMA_FILE), schemaText(await loadModels()));
  console.log(`Wrote ${SCHEMA_FILE}`);
});
