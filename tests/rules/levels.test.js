import { expect, test } from "vitest";
import {
  grantedSpells,
  hitDieAt,
  hpGain,
  improvedSaves,
  prowessAt,
  unknownAmong,
} from "../../src/rules/character/levels.ts";

test.each([
  ["cleric", 6, 2],
  ["fighter", 8, 3],
  ["mage", 4, 1],
  ["specialist", 6, 2],
])("a %s rolls a d%i to ninth level, and then gains %i", (type, die, fixed) => {
  expect([2, 9, 10, 20].map((level) => hitDieAt(type, level))).toEqual([die, die, null, null]);
  expect([hpGain(type, 9, 4, 2), hpGain(type, 2, 1, -3), hpGain(type, 2, 3, -3)]).toEqual([6, 1, 1]);
  expect([hpGain(type, 10, 0, 3), hpGain(type, 20, 0, -3)]).toEqual([fixed, fixed]);
});

test.each([
  ["cleric", [5, 9, 13, 17]],
  ["fighter", [4, 7, 10, 13]],
  ["mage", [6, 11, 16, 19]],
  ["specialist", [5, 9, 13, 17]],
])("a %s's saves improve at %j", (type, expected) => {
  const levels = Array.from({ length: 19 }, (_, index) => index + 2);
  expect(levels.filter((level) => improvedSaves(type, level).length)).toEqual(expected);
});

test("only the saves that change are listed", () => {
  const changes = improvedSaves("cleric", 17).map(({ save, from, to }) => `${save} ${from} ${to}`);
  expect(changes).toEqual(["paralysis 8 6", "poison 3 2", "breath 8 6", "magic 6 5"]);
});

test("the new point of Prowess joins the fullest use", () => {
  expect(prowessAt({ attack: 1, damage: 0, ac: 2 }, 4)).toEqual({ attack: 1, damage: 0, ac: 3 });
  expect(prowessAt({ attack: 0, damage: 0, ac: 0 }, 2)).toEqual({ attack: 1, damage: 0, ac: 0 });
  expect(prowessAt({ attack: 0, damage: 9, ac: 9 }, 3)).toEqual({ attack: 0, damage: 3, ac: 0 });
});

test("a god grants up to half the level, rounded up, and a Mage has only level 0", () => {
  const spells = ["cleric", "mage"].flatMap((caster) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((powerLevel) => ({ caster, powerLevel })),
  );
  const reach = (type, level) => grantedSpells(spells, type, level).length - 1;
  expect([1, 2, 3, 11, 20].map((level) => reach("cleric", level))).toEqual([1, 1, 2, 6, 7]);
  expect(grantedSpells(spells, "mage", 20)).toEqual([{ caster: "mage", powerLevel: 0 }]);
  expect(grantedSpells(spells, "fighter", 20)).toEqual([]);
});

test("a renamed spell is known by its key, and one with no key by its name", () => {
  const spells = ["Bless", "Augury", "Heal"].map((name) => ({ name, key: name.toLowerCase() }));
  const known = [
    { key: "bless", name: "Segen" },
    { key: "", name: "Augury" },
  ];
  expect(unknownAmong(spells, known)).toEqual([{ name: "Heal", key: "heal" }]);
});
