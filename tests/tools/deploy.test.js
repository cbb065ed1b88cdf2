import { symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { deploy, findUserData } from "../../tools/deploy.js";
import { listFiles, readJson } from "../../tools/project.js";
import { scratchFolder, scratchProject } from "./scratch.js";

const SYSTEM = "Data/systems/grizzled";
const OURS = { [`${SYSTEM}/system.json`]: { id: "grizzled" } };

describe("finding Foundry's data", () => {
  it.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ])("on %s looks in %s", (platform, place) => {
    const home = scratchFolder({ [`${place}/Data/README.txt`]: "" });
    expect(findUserData({ platform, env: {}, home })).toBe(path.join(home, place));
  });

  it("follows a data path that was moved", () => {
    const dataPath = scratchFolder({ "Data/README.txt": "" });
    const home = scratchFolder({
      "FoundryVTT/Config/options.json": { dataPath },
      "FoundryVTT/Data/README.txt": "",
    });
    expect(findUserData({ platform: "linux", env: {}, home })).toBe(dataPath);
  });

  it("says where it looked, and how to name the folder", () => {
    const computer = { platform: "darwin", env: {}, home: scratchFolder() };
    expect(() => findUserData(computer)).toThrow(/Application Support.FoundryVTT\.\n.*npm run deploy --/);
  });
});

describe("deploying", () => {
  it.each([".", "Data", "Data/systems"])("to %s replaces an older copy and nothing else", async (place) => {
    const others = { "Data/systems/other/system.json": {}, "Data/worlds/ours/world.json": {} };
    const data = scratchFolder({ ...OURS, [`${SYSTEM}/stale.js`]: "", ...others });
    const installed = await deploy({ folder: path.join(data, place), root: scratchProject() });
    expect(installed).toBe(path.join(data, SYSTEM));
    expect(readJson(installed, "system.json").title).toBe("Grizzled");
    expect(listFiles(installed)).not.toContain("stale.js");
    expect(listFiles(data).filter((file) => !file.startsWith(SYSTEM))).toEqual(Object.keys(others));
  });

  it("makes Data/systems in an empty folder", async () => {
    const folder = scratchFolder();
    await deploy({ folder, root: scratchProject() });
    expect(listFiles(folder)).toContain(`${SYSTEM}/grizzled.js`);
  });

  it.each([
    [/something other than Grizzled/, { [`${SYSTEM}/system.json`]: { id: "other" } }],
    [/something other than Grizzled/, { [`${SYSTEM}/system.json`]: "{" }],
    [/something other than Grizzled/, { [`${SYSTEM}/notes.txt`]: "mine" }],
    [/source checkout/, { ...OURS, [`${SYSTEM}/package.json`]: {} }],
    [/is a file/, { [SYSTEM]: "mine" }],
    [/not Foundry's data folder/, { "letters/mother.txt": "" }],
  ])("refuses with %s and changes nothing", async (message, files) => {
    const folder = scratchFolder(files);
    await expect(deploy({ folder, root: scratchProject() })).rejects.toThrow(message);
    expect(listFiles(folder)).toEqual(Object.keys(files).sort());
  });

  it("refuses a link", async () => {
    const folder = scratchFolder({ "Data/systems/README.txt": "", "mine/system.json": { id: "grizzled" } });
    symlinkSync(path.join(folder, "mine"), path.join(folder, SYSTEM), "junction");
    await expect(deploy({ folder, root: scratchProject() })).rejects.toThrow(/is a link/);
  });

  it("refuses a mistyped folder", async () => {
    const folder = path.join(scratchFolder(), "Fondry");
    await expect(deploy({ folder, root: scratchProject() })).rejects.toThrow(/no folder at .*Fondry/);
  });
});
