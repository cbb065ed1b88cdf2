import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { listFiles, readJson, readText, writeFile } from "../../tools/project.js";
import { release } from "../../tools/release.js";
import { scratchFolder, scratchProject } from "./scratch.js";

const BASE = "https://example.org/grizzled";

describe("a release", () => {
  it("is a zip of the whole system, with the published manifest at its top", async () => {
    const { zipFile, manifestFile } = await release({ base: BASE, root: scratchProject() });
    const unpacked = scratchFolder();
    for (const [file, bytes] of Object.entries(unzipSync(readFileSync(zipFile)))) {
      writeFile(path.join(unpacked, file), bytes);
    }
    expect(readText(unpacked, "system.json")).toBe(readText(manifestFile));
    expect(listFiles(unpacked)).toEqual(expect.arrayContaining(["grizzled.js", "LICENSE", "CREDITS.md"]));
    const items = scratchFolder();
    await extractPack(path.join(unpacked, "packs/equipment"), items);
    expect(listFiles(items).map((file) => readJson(items, file).name)).toEqual(["Crowbar"]);
  });

  it.each([BASE, ` ${BASE}/ `, `${BASE}/system.json`])("builds its addresses from %j", async (base) => {
    const { manifestFile } = await release({ base, root: scratchProject() });
    expect(readJson(manifestFile)).toMatchObject({
      manifest: `${BASE}/system.json`,
      download: `${BASE}/grizzled.zip`,
    });
  });

  it.each([
    [
      { base: "https://github.com/example/grizzled/releases/latest/download" },
      "https://github.com/example/grizzled",
    ],
    [
      { base: BASE, repository: "https://example.org/code/grizzled.git" },
      "https://example.org/code/grizzled",
    ],
    [{ base: BASE }, undefined],
  ])("links to the repository if %j names one", async (options, repository) => {
    const { manifestFile } = await release({ ...options, root: scratchProject() });
    const { url, bugs, readme, changelog, version } = readJson(manifestFile);
    const paths = ["", "/issues", `/blob/v${version}/README.md`, `/blob/v${version}/CHANGELOG.md`];
    expect([url, bugs, readme, changelog]).toEqual(paths.map((end) => repository && repository + end));
  });

  it("can keep each version's zip at an address of its own", async () => {
    const { manifestFile } = await release({
      base: BASE,
      downloadBase: `${BASE}/v1`,
      root: scratchProject(),
    });
    expect(readJson(manifestFile)).toMatchObject({
      manifest: `${BASE}/system.json`,
      download: `${BASE}/v1/grizzled.zip`,
    });
  });

  it.each([
    [undefined, /needs a base address/],
    ["example.org/grizzled", /not a web address/],
    ["ftp://example.org", /not a web address/],
    ["https://me:secret@example.org", /cannot hold a login/],
  ])("refuses the address %s and writes nothing", async (base, message) => {
    const root = scratchProject();
    await expect(release({ base, root })).rejects.toThrow(message);
    expect(existsSync(path.join(root, "release"))).toBe(false);
  });
});
