import { symlinkSync } from "node:fs";
import path from "node:path";
import { ESLint } from "eslint";
import { describe, expect, it } from "vitest";
import { findBrowser } from "../../tools/browser.js";
import { needsInstall } from "../../tools/install.js";
import { ROOT } from "../../tools/project.js";
import { scratchFolder } from "./scratch.js";

const LOCKFILE = {
  "package-lock.json": {
    packages: {
      "": {},
      "node_modules/a": { version: "2" },
      "node_modules/mac": { version: "1", optional: true },
    },
  },
};
const installed = (packages) => ({ "node_modules/.package-lock.json": { packages } });

describe("installing packages", () => {
  it.each([
    ["missing", true, {}],
    ["incomplete", true, installed({})],
    ["stale", true, installed({ "node_modules/a": { version: "1" } })],
    ["current", false, installed({ "node_modules/a": { version: "2" } })],
  ])("when they are %s is due: %s", (_state, due, files) => {
    const root = scratchFolder({ ...LOCKFILE, ...files });
    expect(needsInstall(root)).toBe(due);
    expect(needsInstall(root, { clean: true })).toBe(true);
  });

  it("is never due through a link", () => {
    const root = scratchFolder(LOCKFILE);
    symlinkSync(scratchFolder(), path.join(root, "node_modules"), "junction");
    expect(needsInstall(root, { clean: true })).toBe(false);
  });
});

describe("finding a browser", () => {
  it("takes CHROME_PATH first, then the PATH, then the usual places", () => {
    const chrome = "Google/Chrome/Application/chrome.exe";
    const folder = scratchFolder({ mine: "", "chromium.exe": "", [chrome]: "" });
    const find = (env) => findBrowser({ platform: "win32", env: { LOCALAPPDATA: folder, ...env } });
    expect(find({ PATH: folder, CHROME_PATH: path.join(folder, "mine") })).toBe(path.join(folder, "mine"));
    expect(find({ PATH: folder })).toBe(path.join(folder, "chromium.exe"));
    expect(find({})).toBe(path.join(folder, chrome));
    expect(() => find({ CHROME_PATH: path.join(folder, "gone") })).toThrow(/CHROME_PATH names no file/);
  });
});

describe("ESLint", () => {
  const eslint = new ESLint({ cwd: ROOT });

  it.each([
    ["src/rules/a.ts", "export const a = game.user;", ["no-undef"]],
    ["src/rules/a.ts", "export const a = document.title;", ["no-undef"]],
    ["src/rules/a.ts", "export type A = HTMLElement;", ["no-undef"]],
    ["src/rules/a.ts", "export const a = Math.random();", ["no-restricted-properties"]],
    ["src/rules/a.ts", 'export * from "../importers";', ["no-restricted-imports"]],
    ["src/importers/deep/a.ts", 'export * from "../../models/actor";', ["no-restricted-imports"]],
    ["src/importers/a.ts", 'export * from "../rules/money";', []],
    ["src/rules/a.ts", "export const a: Partial<Record<string, Map<1, 2>>> = Object.freeze({});", []],
    ["src/apps/a.ts", "export const a: any = game.user;", ["@typescript-eslint/no-explicit-any"]],
    ["tests/rules/a.js", "export const a = game.user;", ["no-undef"]],
    ["tests/browser/a.js", "export const a = [game.user, document.title];", []],
    ["tests/rules/a.js", 'import { it } from "vitest"; it.skip("a");', ["no-restricted-syntax"]],
  ])("in %s judges %s", async (filePath, code, rules) => {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
  });
});
