import { describe, expect, it } from "vitest";
import { skillPointsAt } from "../../src/rules/character/abilities.ts";
import { abilitiesOf } from "../../src/rules/character/capabilities.ts";
import { CLASS_FIGURES, xpForLevel } from "../../src/rules/character/classes.ts";
import { encumbrance, movementRates } from "../../src/rules/character/encumbrance.ts";
import { holdsMorale, monsterSaveLevel, monsterXp, reactionOf } from "../../src/rules/combat/monsters.ts";
import { passesSave, saveTarget } from "../../src/rules/character/saves.ts";
import { scoreModifier } from "../../src/rules/character/scores.ts";
import { passesSkill, skillDice } from "../../src/rules/character/skills.ts";
import { readTypedHp } from "../../src/rules/life/typed-hp.ts";
import { statsOf } from "./support/facts.js";

const span = (low, high) => Array.from({ length: high - low + 1 }, (_, index) => low + index);
const goods = (quantity, given) => ({ load: "item", quantity, bundle: 1, worn: null, ...given });

describe("scores", () => {
  it("give modifiers from −3 to +3", () => {
    expect(span(3, 18).map(scoreModifier)).toEqual([-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]);
    expect([1, 25].map(scoreModifier)).toEqual([-3, 3]);
  });

  it("each go where they belong", () => {
    const { attack, damage, initiative, saves, skills } = statsOf({
      scores: { str: 18, dex: 5, int: 13, wis: 16 },
    });
    expect(
      [attack.melee, attack.missile, damage, initiative, skills.openDoors, skills.languages].map(
        ({ total }) => total,
      ),
    ).toEqual([4, -1, 0, -2, 4, 2]);
    expect(Object.values(saves).map(({ bonus }) => bonus.total)).toEqual([2, 2, 2, 2, 1]);
  });

  it("add up their injuries, and stop at 1", () => {
    const hurt = (value) => ({ name: "Hurt", modifiers: [{ target: "score.dex", value }] });
    expect(statsOf({ afflictions: [hurt(-1), hurt(-1)] }).scores.dex).toMatchObject({
      total: 8,
      modifier: -1,
    });
    expect(statsOf({ afflictions: [hurt(-30)] }).scores.dex.total).toBe(1);
  });
});

describe("classes", () => {
  it.each([
    [
      "cleric",
      [6, 4, 6, 2],
      [0, 1750, 3500, 7000, 14_000, 28_000, 56_000, 112_000, 224_000, 336_000, 1_456_000],
    ],
    [
      "fighter",
      [8, 8, 8, 3],
      [0, 2000, 4000, 8000, 16_000, 32_000, 64_000, 128_000, 256_000, 384_000, 1_664_000],
    ],
    [
      "mage",
      [6, 3, 4, 1],
      [0, 2250, 4500, 9000, 18_000, 36_000, 72_000, 144_000, 288_000, 432_000, 1_872_000],
    ],
    [
      "specialist",
      [6, 4, 6, 2],
      [0, 1500, 3000, 6000, 12_000, 24_000, 48_000, 96_000, 192_000, 288_000, 1_248_000],
    ],
  ])("a %s has its hit dice and XP", (type, [firstHitDie, leastFirstHp, hitDie, lateHp], xp) => {
    expect(CLASS_FIGURES[type]).toMatchObject({ firstHitDie, leastFirstHp, hitDie, lateHp });
    expect([...span(1, 10), 20].map((level) => xpForLevel(type, level))).toEqual(xp);
  });

  // Each band is given under its last level.
  it.each([
    [
      "cleric",
      { 4: "14/11/16/12/15", 8: "12/9/14/10/12", 12: "10/7/12/8/9", 16: "8/3/8/4/6", 20: "6/2/6/4/5" },
    ],
    [
      "fighter",
      { 3: "14/12/15/13/16", 6: "12/10/13/11/14", 9: "10/8/9/9/12", 12: "8/6/7/7/10", 20: "6/4/5/5/8" },
    ],
    [
      "mage",
      { 5: "13/13/16/13/14", 10: "11/11/14/11/12", 15: "9/9/12/9/8", 18: "6/7/8/5/6", 20: "5/6/7/4/4" },
    ],
    [
      "specialist",
      { 4: "14/16/15/14/14", 8: "11/12/14/13/12", 12: "9/10/12/11/10", 16: "7/8/10/9/8", 20: "5/6/8/7/6" },
    ],
  ])("a %s has its saves", (type, bands) => {
    const row = (level) =>
      ["paralysis", "poison", "breath", "device", "magic"]
        .map((save) => saveTarget(type, level, save))
        .join("/");
    expect(span(1, 20).map(row)).toEqual(
      span(1, 20).map((level) => Object.entries(bands).find(([last]) => level <= last)[1]),
    );
    expect(row(0)).toBe("16/16/16/15/18");
  });

  it("save on the number, always on a 20 and never on a 1", () => {
    expect([
      passesSave(11, 1, 12),
      passesSave(10, 1, 12),
      passesSave(20, -30, 12),
      passesSave(1, 30, 12),
    ]).toEqual([true, false, true, false]);
  });
});

describe("skills", () => {
  it("pass on the chance or under, and are never certain", () => {
    expect([0, 1, 5, 6].map(skillDice)).toEqual(["2d6", "1d6", "1d6", "2d6"]);
    expect(
      [
        [3, 3],
        [6, 11],
        [0, 2],
        [-2, 2],
      ].map((roll) => passesSkill(...roll)),
    ).toEqual(Array(4).fill(true));
    expect(
      [
        [3, 4],
        [6, 12],
        [9, 12],
        [0, 3],
      ].map((roll) => passesSkill(...roll)),
    ).toEqual(Array(4).fill(false));
    expect([1, 2, 20].map((level) => skillPointsAt(abilitiesOf("specialist"), level))).toEqual([4, 6, 42]);
  });

  it.each([
    ["light", 0, 4],
    ["heavy", 16, 2],
    ["light", 21, 2],
  ])("suffer the worse of %s armour and %i items", (weight, items, chance) => {
    const { skills } = statsOf({
      type: "specialist",
      skillPoints: { climb: 4, search: 4 },
      worn: [{ name: "", kind: "body", ac: 14, weight }],
      carried: [goods(items)],
    });
    expect([skills.climb.total, skills.search.total]).toEqual([chance, 5]);
  });
});

describe("encumbrance", () => {
  it("gains a point with the sixth item, and each five after", () => {
    const points = [0, 5, 6, 10, 11, 15, 16, 20, 21, 25, 26].map(
      (items) => encumbrance([goods(items)], 0).points,
    );
    expect(points).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]);
  });

  it("counts each full 100 gold, and each bundle begun", () => {
    expect([1199, 1200, 2399].map((pence) => encumbrance([], pence).items)).toEqual([0, 1, 1]);
    expect([0, 20, 21].map((arrows) => encumbrance([goods(arrows, { bundle: 20 })], 0).items)).toEqual([
      0, 1, 2,
    ]);
    expect(encumbrance([goods(9, { load: "none" })], 0).items).toBe(0);
  });

  it("counts worn armour by its weight alone", () => {
    const points = ["light", "medium", "heavy", null].map(
      (worn) => encumbrance([goods(1, { load: "oversized", worn })], 0).points,
    );
    expect(points).toEqual([0, 1, 2, 1]);
  });

  it.each([
    [1, 120, 40, 24],
    [2, 90, 30, 18],
    [3, 60, 20, 12],
    [4, 30, 10, 6],
    [5, 0, 0, 0],
    [9, 0, 0, 0],
  ])("of %i points leaves %i feet", (points, turn, round, miles) => {
    const { movement } = statsOf({ carried: [goods(points, { load: "oversized" })] });
    expect(movementRates(movement.total)).toEqual({ turn, round, miles });
  });
});

it("lames by the leg, and eases one injury with each aid", () => {
  const modifiers = [{ target: "useless.leg", value: 1 }];
  const stump = (side) => ({
    name: "Stump",
    side,
    modifiers,
    easedBy: "peg",
    eased: [{ target: "movement", value: -30 }],
  });
  const speed = (sides, aids = []) => statsOf({ afflictions: sides.map(stump), aids }).movement.total;
  expect([speed(["left"]), speed(["left", "left"]), speed(["left", "right"])]).toEqual([30, 30, 10]);
  expect([speed(["left"], ["peg"]), speed(["left"], ["hook"]), speed(["left", "right"], ["peg"])]).toEqual([
    90, 30, 30,
  ]);
});

describe("monsters", () => {
  it("are worth XP by Hit Dice, and one more if special", () => {
    expect([0.5, ...span(1, 12)].map((dice) => monsterXp(dice, false))).toEqual([
      5, 10, 25, 50, 75, 100, 250, 500, 750, 1000, 1250, 1500, 1500,
    ]);
    expect([0.5, 5, 11].map((dice) => monsterXp(dice, true))).toEqual([10, 250, 1500]);
  });

  it("attack and save by Hit Dice, and are not changed by what they wear", () => {
    expect([monsterSaveLevel(7, false), monsterSaveLevel(7, true), monsterSaveLevel(0.5, false)]).toEqual([
      7, 3, 0,
    ]);
    const ogre = statsOf({
      type: "monster",
      level: 4,
      naturalAc: 15,
      worn: [{ name: "Plate", kind: "body", ac: 18, weight: "heavy" }],
    });
    expect([
      ogre.attack.melee.total,
      ogre.combatBonus,
      ogre.saves.poison.target,
      ogre.ac.melee.total,
    ]).toEqual([4, 4, 10, 15]);
  });

  it("hold on their morale or under, and react on 2d6", () => {
    expect([holdsMorale(7, 7), holdsMorale(8, 7), holdsMorale(14, 12)]).toEqual([true, false, true]);
    const moods = ["hostile", "unfriendly", "indifferent", "talkative", "helpful"];
    expect([-1, 3, 6, 9, 12].map(reactionOf)).toEqual(moods);
    expect([2, 5, 8, 11, 15].map(reactionOf)).toEqual(moods);
  });
});

it.each([
  ["7", { to: 7 }],
  ["= -3", { to: -3 }],
  ["−4", { by: -4 }],
  ["＋２", { by: 2 }],
  [" 5 HP ", { to: 5 }],
  ["", null],
  ["1d6", null],
  ["2.5", null],
])("reads %j typed as HP", (typed, read) => {
  expect(readTypedHp(typed)).toEqual(read);
});
