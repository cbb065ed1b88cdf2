import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { MANIFEST } from "../project.js";

/** Writes each pack's database under `outDir`. Foundry's CLI reads only files, so they go through a folder. */
export async function compilePacks(packs, outDir) {
  const scratch = mkdtempSync(path.join(tmpdir(), "grizzled-packs-"));
  try {
    for (const pack of MANIFEST.packs) {
      const { documents, folders } = packs[pack.name];
      const source = path.join(scratch, pack.name);
      mkdirSync(source);
      for (const record of [...folders, ...documents]) {
        writeFileSync(path.join(source, `${record._id}.json`), JSON.stringify(record));
      }
      await compilePack(source, path.join(outDir, pack.path));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
