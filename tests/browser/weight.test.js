import path from "node:path";
import { describe, expect, test } from "vitest";
import { bytesOf, fetchedScripts, START_LIMIT, startScripts } from "../../tools/bench/start.js";
import { countWrites } from "../../tools/bench/writes.js";
import { listFiles, readJson, ROOT } from "../../tools/project.js";
import { openWorld, VERSIONS } from "./support/index.js";

const DIST = process.env.SYSTEM_FOLDER ?? path.join(ROOT, "dist");

test("the script loaded at start is at most 150 KB", () => {
  expect(bytesOf(DIST, startScripts(DIST))).toBeLessThanOrEqual(START_LIMIT);
});

test("no package is needed at run time, or bundled", () => {
  const maps = listFiles(DIST).filter((file) => file.endsWith(".js.map"));
  const sources = maps.flatMap((file) => readJson(DIST, file).sources);
  expect(sources.some((source) => source.endsWith("src/grizzled.ts"))).toBe(true);
  expect(sources.filter((source) => source.includes("node_modules"))).toEqual([]);
  expect(readJson(ROOT, "package.json").dependencies).toBeUndefined();
});

describe.each(VERSIONS)("version %i", (version) => {
  test("joining loads no pack and no other script, and play writes little", async () => {
    const { world } = await openWorld({ version, users: ["gm", "player1"] });
    expect(world.packLoads).toEqual([]);
    for (const client of world.clients)
      expect((await fetchedScripts(client)).sort()).toEqual(startScripts(DIST).sort());

    expect(await countWrites(world)).toEqual({
      attack: { ChatMessage: 1, Actor: 1, Item: 1 },
      casting: { ChatMessage: 1, Actor: 1 },
      round: { Combat: 1 },
    });
  });
});
