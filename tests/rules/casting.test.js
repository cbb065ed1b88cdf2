import { describe, expect, it } from "vitest";
import {
  castingDifficulty,
  castOdds,
  castOutcome,
  chanceToWork,
  corruptionBonus,
  regainSeconds,
} from "../../src/rules/magic/casting.ts";
import { clericReach } from "../../src/rules/character/classes.ts";
import { afterSave, effectOf, rolled, rollEffect, scaled } from "../../src/rules/effects/effects.ts";
import { isHelpful } from "../../src/rules/effects/kinds.ts";
import { strongestTurned, turnUndead } from "../../src/rules/magic/turning.ts";
import { statsOf } from "./support/facts.js";

const cast = (total, given) =>
  castOutcome({ caster: "mage", powerLevel: 2, difficulty: 12, natural: 10, total, ...given });

describe("a casting", () => {
  it.each([
    [2, "catastrophe"],
    [3, "lost"],
    [7, "lost"],
    [8, "failed"],
    [11, "failed"],
    [12, "warped"],
    [13, "success"],
    [16, "success"],
    [17, "greater"],
    [21, "greater"],
    [22, "spectacular"],
  ])("of %i against 12 is %s", (total, outcome) => {
    expect(cast(total)).toBe(outcome);
    expect(cast(total, { caster: "cleric" })).toBe(total === 12 ? "success" : outcome);
  });

  it("is a catastrophe on a natural 1, except at Power Level 0, and a 20 is nothing special", () => {
    expect([cast(30, { natural: 1 }), cast(8, { natural: 20 })]).toEqual(["catastrophe", "failed"]);
    expect([cast(30, { natural: 1, powerLevel: 0 }), cast(2, { powerLevel: 0 })]).toEqual(["lost", "lost"]);
  });

  it.each([
    ["mage", [5, 4, 3, 2]],
    ["cleric", [5, 5, 5, 5]],
  ])("by a %s adds level and INT, in each weight of armour", (type, totals) => {
    const wearing = (weight) =>
      statsOf({
        type,
        level: 3,
        scores: { int: 16, wis: 3 },
        worn: [{ name: "", kind: "body", ac: 14, weight }],
      });
    expect(["none", "light", "medium", "heavy"].map((weight) => wearing(weight).casting.total)).toEqual(
      totals,
    );
  });

  it("has its difficulty, its depth of corruption, and its time to regain", () => {
    expect([castingDifficulty(0), castingDifficulty(3, -2)]).toEqual([10, 11]);
    expect([corruptionBonus(1, -10), corruptionBonus(1, 4), corruptionBonus(4, -13)]).toEqual([0, 0, 9]);
    expect([
      regainSeconds("mage", 0),
      regainSeconds("mage", 3),
      regainSeconds("cleric", 0),
      regainSeconds("cleric", 6),
    ]).toEqual([6, 10_800, 3600, 3600]);
    expect([1, 2, 3, 11].map(clericReach)).toEqual([1, 1, 2, 6]);
  });
});

describe("the odds", () => {
  it("for a first-level Mage's first-level spell", () => {
    const odds = castOdds({ caster: "mage", powerLevel: 1, difficulty: 11, bonus: 1 });
    expect(odds).toEqual({
      spectacular: 0.05,
      greater: 0.25,
      success: 0.2,
      warped: 0.05,
      failed: 0.2,
      lost: 0.2,
      catastrophe: 0.05,
    });
    expect(chanceToWork(odds)).toBe(0.55);
  });

  it.each(["mage", "cleric"])("for a %s agree with the width of each band, and add up to 1", (caster) => {
    for (const powerLevel of [0, 1, 9]) {
      for (let bonus = -25; bonus <= 35; bonus++) {
        const even = 10 + powerLevel - bonus;
        const faces = (low, high) => Math.max(0, Math.min(20, even + high) - Math.max(2, even + low) + 1);
        const ruin = 1 + faces(-99, -10);
        const odds = castOdds({ caster, powerLevel, difficulty: 10 + powerLevel, bonus });
        expect(odds).toEqual({
          spectacular: faces(10, 99) / 20,
          greater: faces(5, 9) / 20,
          success: faces(caster === "mage" ? 1 : 0, 4) / 20,
          warped: caster === "mage" ? faces(0, 0) / 20 : 0,
          failed: faces(-4, -1) / 20,
          lost: (faces(-9, -5) + (powerLevel ? 0 : ruin)) / 20,
          catastrophe: powerLevel ? ruin / 20 : 0,
        });
        expect(Object.values(odds).reduce((a, b) => a + b)).toBeCloseTo(1, 12);
      }
    }
  });
});

describe("turning", () => {
  it.each([
    [3, 3],
    [4, 5],
    [5, 7],
    [6, 9],
    [7, 11],
    [8, 12],
  ])("at fifth level, %i Hit Dice need a %i", (hitDice, needed) => {
    expect([needed - 1, needed].flatMap((roll) => turnUndead(5, roll, 6, [hitDice]))).toEqual([
      "stands",
      "flees",
    ]);
    expect([needed - 1, needed].map((roll) => strongestTurned(5, roll))).toEqual([hitDice - 1, hitDice]);
  });

  it.each([
    [4, "flees", 6],
    [6, "flees", 6],
    [7, "flees", 12],
    [9, "flees", 12],
    [10, "falls", 6],
    [12, "falls", 6],
    [13, "falls", 12],
  ])("at level %i, a skeleton %s on any roll, and six dice move %i", (level, fate, moved) => {
    expect(turnUndead(level, 2, 6, Array(20).fill(1))).toEqual([
      ...Array(moved).fill(fate),
      ...Array(20 - moved).fill("stands"),
    ]);
  });

  it("takes the weakest first, and never the mightiest", () => {
    expect(turnUndead(2, 12, 4, [3, 1, 2])).toEqual(["stands", "flees", "flees"]);
    expect(turnUndead(5, 12, 11, [9])).toEqual(["stands"]);
    expect([turnUndead(20, 12, 40, [14, 15]), strongestTurned(20, 12)]).toEqual([["flees", "stands"], 14]);
  });
});

describe("an effect", () => {
  it("never deals or heals less than 1", async () => {
    for (const kind of ["damage", "heal"]) {
      expect((await rollEffect(effectOf({ kind, formula: "1d4 - 3" }), async () => -2)).amount).toBe(1);
    }
    expect(
      [
        [1, 0.5],
        [7, 0.5],
        [7, 2],
      ].map(([amount, by]) => scaled(rolled("damage", { amount }), by).amount),
    ).toEqual([1, 3, 14]);
  });

  it("lasts half as long after a save, and at least 1", () => {
    const halved = afterSave([5, 1, null].map((length) => rolled("condition", { length, onSave: "half" })));
    expect(halved.map(({ length }) => length)).toEqual([2, 1, null]);
  });

  it.each([
    ["heal", {}, true],
    ["damage", {}, false],
    ["end", { status: "poisoned" }, true],
    ["end", { status: "invisible" }, false],
    ["condition", { status: "enchanted", modifiers: [{ target: "ac", value: 2 }] }, true],
    ["condition", { status: "enchanted", modifiers: [{ target: "ac", value: -2 }] }, false],
    ["light", { modifiers: [{ target: "useless.arm", value: 1 }] }, false],
  ])("of %s %j is kindly: %s", (kind, given, kindly) => {
    expect(isHelpful(rolled(kind, given))).toBe(kindly);
  });
});
