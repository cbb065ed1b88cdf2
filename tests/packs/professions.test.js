import { icons } from "@iconify-json/game-icons";
import { describe, expect, test } from "vitest";
import { SKILLS, WALKS } from "../../src/rules/common/vocabulary";
import { byKey, readYaml, repeated, strayFields } from "./read-yaml.js";

const professions = readYaml("professions");
const equipment = byKey(readYaml("equipment"));
const tables = byKey(readYaml("tables/professions"));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Half of the average starting purse, in pence. */
const MODEST_WORTH = 630;

describe("professions", () => {
  test("no two are alike", () => {
    expect(repeated(professions.map(({ name }) => name))).toEqual([]);
    expect(repeated(professions.map(({ system }) => system.description))).toEqual([]);
  });

  test("every skill is taught by some trade", () => {
    const taught = professions.flatMap(({ system }) => system.modifiers.map(({ target }) => target));
    expect(new Set(taught)).toEqual(new Set(SKILLS.map((skill) => `skill.${skill}`)));
  });

  test.each(professions)("$key is well formed", ({ type, icon, folder, system }) => {
    expect(type).toBe("profession");
    expect(icons.icons[icon]).toBeDefined();
    expect(strayFields(system, ["description", "walk", "modifiers", "knacks", "trappings"])).toEqual([]);
    expect(system.description).toMatch(/^<p>.+<\/p>$/);
    expect(WALKS).toContain(system.walk);
    expect(system.walk).toBe(folder);
  });

  test.each(professions)("$key teaches a little", ({ system: { modifiers, knacks = [] } }) => {
    const points = sum(modifiers.map(({ value }) => value));
    expect(points).toBeLessThanOrEqual(3);
    expect(knacks.length).toBeLessThanOrEqual(2);
    expect(points + knacks.length).toBeGreaterThanOrEqual(2);
    for (const { name, chance } of knacks) {
      expect(name).toMatch(/^[A-Z]/);
      expect([2, 3, 4]).toContain(chance);
    }
  });

  test.each(professions)("$key leaves a few modest trappings", ({ system: { trappings } }) => {
    const keys = trappings.map(({ key }) => key);
    expect([2, 3, 4]).toContain(keys.length);
    expect(keys.filter((key) => !equipment[key])).toEqual([]);
    expect(repeated(keys)).toEqual([]);
    const worth = sum(trappings.map(({ key, quantity }) => equipment[key].system.price * quantity));
    expect(worth).toBeLessThanOrEqual(MODEST_WORTH);

    const items = keys.map((key) => equipment[key]);
    for (const { type, system } of items) {
      if (system.light?.fuel) expect(keys).toContain(system.light.fuel);
      if (type === "weapon" && system.ammunition) {
        const carried = items.filter((item) => item.type === "gear").map((item) => item.system.ammunition);
        expect(carried).toContain(system.ammunition);
      }
    }
  });
});

describe.each(WALKS)("the %s table", (walk) => {
  const { formula, rows } = tables[`profession-${walk}`];

  test("lists each of 16 or more trades once", () => {
    const trades = professions.filter(({ system }) => system.walk === walk).map(({ key }) => key);
    expect(trades.length).toBeGreaterThanOrEqual(16);
    expect(rows.map(({ item }) => item).sort()).toEqual(trades.sort());
  });

  test("has one row for each face of its die", () => {
    expect(formula).toBe(`1d${rows.length}`);
    expect(rows.map(({ range }) => range)).toEqual(rows.map((_, index) => [index + 1, index + 1]));
  });
});
