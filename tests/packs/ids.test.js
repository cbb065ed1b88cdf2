import { expect, test } from "vitest";
import { packIds, PINNED } from "../../tools/pack-ids.js";
import { MANIFEST, readJson } from "../../tools/project.js";

test("every pinned compendium entry is still in its pack, with the same id", () => {
  const [pinned, ids] = [readJson(PINNED), packIds()];
  expect(Object.fromEntries(Object.keys(pinned).map((key) => [key, ids[key]]))).toEqual(pinned);
  const packs = new Set(Object.keys(pinned).map((key) => key.split("/")[0]));
  expect([...packs].sort()).toEqual(MANIFEST.packs.map(({ name }) => name).sort());
});
