import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { build } from "../build.js";
import { deploy } from "../deploy.js";
import { compilePacks } from "../packs/compile.js";
import { readPackSources } from "../packs/sources.js";
import { listFiles, writeFile } from "../project.js";

const plainFiles = (folder) => listFiles(folder).filter((file) => !file.startsWith("packs/"));

/** Foundry's hot reload watches the files where they lie, so only those that differ are touched. */
function copyChanges(from, to) {
  const files = plainFiles(from);
  for (const file of files) {
    const [contents, copy] = [readFileSync(path.join(from, file)), path.join(to, file)];
    if (!existsSync(copy) || !contents.equals(readFileSync(copy))) writeFile(copy, contents);
  }
  for (const file of plainFiles(to)) if (!files.includes(file)) rmSync(path.join(to, file));
}

/** Installs the system in Foundry's data folder, and gives a way to refresh it while Foundry runs. */
export async function installedCopy({ root, folder }) {
  let installedPacks = JSON.stringify(readPackSources({ root }));
  const installed = await deploy({ root, folder });

  async function refreshPacks() {
    const packs = readPackSources({ root });
    if (JSON.stringify(packs) === installedPacks) return;
    installedPacks = undefined;
    await compilePacks(packs, installed).catch((cause) => {
      const advice = "Foundry locks them while a world is open: return to Setup, and save again.";
      throw new Error(`All but the packs is rebuilt. ${advice}\n${cause.message}`, { cause });
    });
    installedPacks = JSON.stringify(packs);
  }

  return {
    place: `Installed in ${installed}`,
    async refresh() {
      copyChanges(await build({ root }), installed);
      await refreshPacks();
    },
    close() {},
  };
}
