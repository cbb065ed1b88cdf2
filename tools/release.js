import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { build } from "./build.js";
import { listFiles, MANIFEST, ROOT, runAsCommand, writeFile } from "./project.js";

const USAGE = "npm run release -- <the web address of the folder that will hold the files>";
const ZIP_NAME = `${MANIFEST.id}.zip`;

// A database's lock and its diagnostic log belong to the machine that last opened it.
const LEFT_OUT = /^packs\/[^/]+\/(LOCK|LOG|LOG\.old)$/;

function address(base, file) {
  if (!base) throw new Error(`A release needs a base address: ${USAGE}`);
  const url = URL.canParse(base) ? new URL(base) : null;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new Error(`"${base}" is not a web address. It must start with https:// or http://.`);
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new Error("A base address is published, so it cannot hold a login, a ? or a #.");
  }
  return `${url.origin}${url.pathname.replace(/\/(system\.json)?$/, "")}/${file}`;
}

/** The manifest's links, for a repository that is named or that a GitHub address gives away. */
function linksTo(repository, base) {
  const given = repository ?? /^https:\/\/github\.com\/[^/]+\/[^/]+(?=\/releases\/)/.exec(base.trim())?.[0];
  if (!given) return {};
  const url = address(given.trim().replace(/\.git$/, ""), "").slice(0, -1);
  const file = (name) => `${url}/blob/v${MANIFEST.version}/${name}`;
  return { url, bugs: `${url}/issues`, readme: file("README.md"), changelog: file("CHANGELOG.md") };
}

/**
 * Writes the zip and the manifest that Foundry's installer reads. Foundry looks for updates at `base`, so
 * that stays the same from release to release; `downloadBase` may name a place for this version's zip alone.
 */
export async function release({
  base,
  downloadBase = base,
  repository,
  root = ROOT,
  outDir = path.join(root, "release"),
}) {
  const addresses = { manifest: address(base, "system.json"), download: address(downloadBase, ZIP_NAME) };
  const manifest = `${JSON.stringify({ ...MANIFEST, ...linksTo(repository, base), ...addresses }, null, 2)}\n`;
  const scratch = mkdtempSync(path.join(tmpdir(), "grizzled-release-"));
  try {
    const system = await build({ root, outDir: path.join(scratch, MANIFEST.id) });
    writeFile(path.join(system, "system.json"), manifest);
    const files = listFiles(system)
      .filter((file) => !LEFT_OUT.test(file))
      .map((file) => [file, readFileSync(path.join(system, file))]);
    writeFile(path.join(outDir, ZIP_NAME), zipSync(Object.fromEntries(files), { level: 9 }));
    writeFile(path.join(outDir, "system.json"), manifest);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return {
    ...addresses,
    zipFile: path.join(outDir, ZIP_NAME),
    manifestFile: path.join(outDir, "system.json"),
  };
}

await runAsCommand(import.meta.url, async (args) => {
  const options = {
    "download-base": { type: "string" },
    repository: { type: "string" },
    tag: { type: "string" },
  };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length > 1) throw new Error(`Give one base address: ${USAGE}`);
  if (values.tag !== undefined && values.tag !== `v${MANIFEST.version}`) {
    throw new Error(`The tag is ${values.tag}, but system.json gives the version ${MANIFEST.version}.`);
  }
  const made = await release({
    base: positionals[0],
    downloadBase: values["download-base"],
    repository: values.repository,
  });
  console.log(`Publish ${made.zipFile} at ${made.download}`);
  console.log(`Publish ${made.manifestFile} at ${made.manifest}`);
  console.log("A GM pastes that last address into Foundry's Install System window.");
});
