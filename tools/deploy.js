import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build.js";
import { MANIFEST, readJson, ROOT, runAsCommand, within } from "./project.js";

const USAGE = 'npm run deploy -- "<the User Data Path in Foundry>"';

const isFolder = (...parts) => existsSync(path.join(...parts)) && statSync(path.join(...parts)).isDirectory();

function usualFolders({ platform, env, home }) {
  if (platform === "win32") return [env.LOCALAPPDATA ?? path.join(home, "AppData/Local")];
  if (platform === "darwin") return [path.join(home, "Library/Application Support")];
  return [env.XDG_DATA_HOME, path.join(home, ".local/share"), home].filter(Boolean);
}

/** When a GM moves the data, Foundry notes the new place in the options that stay at the usual one. */
function followOptions(folder) {
  const options = path.join(folder, "Config/options.json");
  if (!existsSync(options)) return folder;
  return path.resolve(folder, within(options, () => readJson(options).dataPath) || ".");
}

/** Foundry's user data folder on this computer. */
export function findUserData({ platform = process.platform, env = process.env, home = homedir() } = {}) {
  const places = env.FOUNDRY_VTT_DATA_PATH
    ? [env.FOUNDRY_VTT_DATA_PATH]
    : usualFolders({ platform, env, home }).map((folder) => followOptions(path.join(folder, "FoundryVTT")));
  const found = places.find((folder) => isFolder(folder, "Data"));
  if (found) return found;
  throw new Error(`Foundry's data folder is not at ${places.join(" or ")}.\nName it: ${USAGE}`);
}

/** The systems folder, given itself, the Data folder above it, or the user data folder above that. */
function systemsFolder(folder) {
  if (!isFolder(folder)) throw new Error(`There is no folder at ${folder}.\nName it: ${USAGE}`);
  if (isFolder(folder, "Data")) return path.join(folder, "Data/systems");
  if (path.basename(folder) === "systems") return folder;
  if (path.basename(folder) === "Data" || isFolder(folder, "systems")) return path.join(folder, "systems");
  if (readdirSync(folder).length === 0) return path.join(folder, "Data/systems");
  throw new Error(`${folder} is not Foundry's data folder: it has no Data folder in it.\nName it: ${USAGE}`);
}

/** Builds the system into Foundry's data folder, and returns where it went. */
export async function deploy({ folder = findUserData(), root = ROOT } = {}) {
  return build({ root, outDir: path.join(systemsFolder(path.resolve(folder)), MANIFEST.id) });
}

/** npm runs a script from the project's top, and a shell leaves a quoted ~ alone. */
export const asTyped = (folder) =>
  path.resolve(process.env.INIT_CWD ?? ".", folder.trim().replace(/^~(?=$|[\\/])/, homedir()));

await runAsCommand(import.meta.url, async (args) => {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length > 1) throw new Error(`Give one folder, in quotes if it has spaces: ${USAGE}`);
  const installed = await deploy({ folder: positionals[0] ? asTyped(positionals[0]) : undefined });
  console.log(`Installed ${MANIFEST.title} ${MANIFEST.version} in ${installed}`);
  console.log(
    `Next: start or restart Foundry, and create a world with ${MANIFEST.title} as its game system.`,
  );
});
