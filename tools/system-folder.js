import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { MANIFEST, readJson } from "./project.js";

function holdsThisSystem(folder) {
  try {
    return readJson(folder, "system.json").id === MANIFEST.id;
  } catch {
    return false;
  }
}

function objection(folder) {
  const found = lstatSync(folder, { throwIfNoEntry: false });
  if (!found) return null;
  if (found.isSymbolicLink()) return "is a link";
  if (!found.isDirectory()) return "is a file";
  const names = readdirSync(folder);
  if (names.length > 0 && !holdsThisSystem(folder)) return `holds something other than ${MANIFEST.title}`;
  // A checkout has the same manifest as an installed copy.
  if (names.includes(".git") || names.includes("package.json")) return "is a source checkout";
  return null;
}

/**
 * Has `write` fill a fresh folder, then puts that in the place of `folder`. Only an empty folder or a built
 * copy of this system is ever replaced, and a failure leaves it as it was.
 */
export async function replaceSystemFolder(folder, write) {
  const reason = objection(folder);
  if (reason) throw new Error(`${folder} ${reason}, so it was left alone. Move it away and try again.`);
  mkdirSync(path.dirname(folder), { recursive: true });
  // Beside the target, because a rename cannot cross disks.
  const staging = mkdtempSync(path.join(path.dirname(folder), ".staging-"));
  const [fresh, old] = [path.join(staging, "new"), path.join(staging, "old")];
  try {
    mkdirSync(fresh);
    await write(fresh);
    if (existsSync(folder)) renameSync(folder, old);
    renameSync(fresh, folder);
  } finally {
    if (existsSync(old) && !existsSync(folder)) renameSync(old, folder);
    rmSync(staging, { recursive: true, force: true });
  }
}
