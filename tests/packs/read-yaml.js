import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { ROOT } from "../../tools/project.js";

/** The entries under one folder of `packs/`, as written, each with its `key` and `folder`. */
export function readYaml(folder) {
  const base = path.join(ROOT, "packs", folder);
  return readdirSync(base, { recursive: true })
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => ({
      key: path.basename(file, ".yaml"),
      folder: path.dirname(file),
      ...parse(readFileSync(path.join(base, file), "utf8")),
    }));
}

export const byKey = (entries) => Object.fromEntries(entries.map((entry) => [entry.key, entry]));

export const repeated = (values) => values.filter((value, index) => values.indexOf(value) < index);

export const strayFields = (record, known) => Object.keys(record).filter((field) => !known.includes(field));
