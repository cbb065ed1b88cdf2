import { describe, expect, it } from "vitest";
import { parseStatBlock, parseTable } from "../../src/importers/index.ts";
import { completeMonster } from "../../src/importers/stat-block/complete.ts";
import { severityOf } from "../../src/rules/life/injuries.ts";
import { cleanFormula } from "../../src/rules/common/formula.ts";
import { BLOCKS } from "./blocks.js";

const complete = (text) => completeMonster(parseStatBlock(text));

describe("completeMonster", () => {
  it.each([
    ["AC 5, HD 3, hp 20", { hitDice: 3, hpFormula: "20", hp: 20 }],
    ["AC 5, HD 3, hp 20, 14, 9", { hitDice: 3, hpFormula: "3d8", hp: 20 }],
    ["4 Wolves: AC 5, HD 3, hp 20", { hitDice: 3, hpFormula: "3d8", hp: 20 }],
    ["AC 5, HD 3 (13hp), NA 2d6", { hitDice: 3, hpFormula: "3d8", hp: 13 }],
    ["AC 5, HD 3+1", { hitDice: 3, hpFormula: "3d8+1", hp: 14 }],
    ["AC 5, HD 1-1", { hitDice: 1, hpFormula: "max(1, 1d8-1)", hp: 3 }],
    ["AC 5, hp 20", { hitDice: 4, hpFormula: "20", hp: 20 }],
    ["AC 5, hp 2", { hitDice: 0.5, hpFormula: "2", hp: 2 }],
    ["AC 5, ML 9", { hitDice: 1, hpFormula: "1d8", hp: 4 }],
    ["HD 2, hp 9", { ac: 12, movement: 120, morale: 7, attacks: [{ damage: "1d6", assumed: true }] }],
  ])("completes %j", (text, expected) => expect(complete(text)).toMatchObject(expected));

  it.each([
    ["#AT 1, Dmg by weapon", [{ damage: "1d6", natural: false, assumed: true }]],
    ["#AT 1 bite or 1 gaze", [{ damage: "1d6" }, { damage: null }]],
    ["#AT 1 bite, Dmg poison", [{ damage: null, save: "poison" }]],
    [
      "#AT 2 claws/1 bite, Dmg 1d4/1d4/1d8",
      [
        { damage: "1d4", count: 2 },
        { damage: "1d8", count: 1 },
      ],
    ],
  ])("gives attacks for %j", (text, attacks) =>
    expect(complete(`AC 5, HD 2, ${text}`).attacks).toMatchObject(attacks),
  );

  it("gives every block hit points, and formulas that roll", () => {
    for (const [text] of BLOCKS) {
      const { hp, hpFormula, attacks } = complete(text);
      expect(hp).toBeGreaterThan(0);
      const formulas = [hpFormula, ...attacks.map(({ damage }) => damage)].filter(Boolean);
      for (const formula of formulas) expect(() => cleanFormula(formula)).not.toThrow();
    }
  });
});

it.each([
  "01-50 1\n51-90 7\n91-00 16",
  "01–50\t1\n51–90\t7\n91–00\t16",
  "d100,Severity\n1-50,1\n51-90,7\n91-100,16",
])("reads a severity table of bare numbers: %j", (text) => {
  const { formula, rows } = parseTable(text);
  expect(formula).toBe("1d100");
  expect(rows.map((row) => severityOf({ name: "", ...row }))).toEqual([1, 7, 16]);
});
