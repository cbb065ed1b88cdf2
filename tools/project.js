import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const readText = (...parts) => readFileSync(path.join(...parts), "utf8");
export const readJson = (...parts) => JSON.parse(readText(...parts));

export const MANIFEST = readJson(ROOT, "system.json");

export function writeFile(file, contents) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, contents);
}

/** Every file under a folder but the hidden ones, in name order, as relative paths with forward slashes. */
export function listFiles(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(path.join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
        : entry.name,
    )
    .sort();
}

/** Runs `work`, and names the file or the place in any error. */
export function within(place, work) {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${place}: ${cause.message}`, { cause });
  }
}

/** Runs `main` if that module is the one Node was started with. A failure prints its message alone. */
export async function runAsCommand(moduleUrl, main) {
  const script = process.argv[1];
  if (!script || !existsSync(script) || realpathSync(script) !== fileURLToPath(moduleUrl)) return;
  try {
    await main(process.argv.slice(2));
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
