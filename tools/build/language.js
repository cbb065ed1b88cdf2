import path from "node:path";
import { mergeDeep } from "../merge.js";
import { listFiles, readJson, within } from "../project.js";

/** lang/en.json, with any lang/parts/*.json merged in. */
export function readLanguage(root) {
  return listFiles(path.join(root, "lang"))
    .filter((file) => /^(en|parts\/.+)\.json$/.test(file))
    .map((file) => within(`lang/${file}`, () => readJson(root, "lang", file)))
    .reduce(mergeDeep, {});
}
