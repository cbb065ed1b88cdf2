// Runs before anything is installed, so it may use only Node's own modules.
import { execSync } from "node:child_process";
import { existsSync, lstatSync } from "node:fs";
import path from "node:path";
import { readJson, ROOT, runAsCommand } from "./project.js";

function matchesLockfile(root) {
  const record = path.join(root, "node_modules/.package-lock.json");
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(root, "package-lock.json").packages).every(([place, wanted]) =>
    place in installed ? installed[place].version === wanted.version : place === "" || wanted.optional,
  );
}

/** Whether `npm ci` is due. It never is through a link, where it would empty another checkout's packages. */
export function needsInstall(root, { clean = false } = {}) {
  if (lstatSync(path.join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  return clean || !matchesLockfile(root);
}

await runAsCommand(import.meta.url, (args) => {
  if (!needsInstall(ROOT, { clean: args.includes("--clean") })) return;
  console.log("Installing the development packages.");
  execSync("npm ci --include=dev --no-audit --no-fund", { cwd: ROOT, stdio: "inherit" });
});
