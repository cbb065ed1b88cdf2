import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_PASTE, parseStatBlock, parseStatBlocks, parseTable } from "../../src/importers/index.ts";
import { cleanFormula } from "../../src/rules/common/formula.ts";
import { InputError } from "../../src/rules/common/input-error.ts";
import { BLOCKS } from "./blocks.js";

const seeded = { seed: 1649, numRuns: 600 };
const PIECES = [
  ..."0123456789 \n\t,;:()[]/+-*|\"'x.½–",
  "AC ",
  "HD ",
  "hp ",
  "Dmg ",
  "Att ",
  "ML ",
  " or ",
  "bite ",
  "d",
  "1d6",
  "\n1 ",
  "\n2 ",
  "00",
];
const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES), weight: 9 },
  fc.string({ unit: "binary", maxLength: 2 }),
);
const noise = fc.string({ unit: piece, maxLength: 60, size: "max" });
const damaged = (texts) =>
  fc
    .tuple(fc.constantFrom(...texts), fc.array(fc.tuple(fc.nat(400), fc.nat(4), piece), { maxLength: 8 }))
    .map(([text, edits]) =>
      edits.reduce((now, [at, cut, put]) => [...now].toSpliced(at % now.length, cut, put).join(""), text),
    );

function attempt(parse, text) {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

it("gives a sound monster or an InputError for any text", () => {
  const property = fc.property(fc.oneof(noise, damaged(BLOCKS.map(([text]) => text))), (text) => {
    const block = attempt(parseStatBlock, text);
    if (!block) return;
    for (const figure of [block.hitDice, block.hp, block.ac, block.morale, block.movement]) {
      expect(figure === null || (Number.isFinite(figure) && figure >= 0)).toBe(true);
    }
    const formulas = [block.hpFormula, block.numberAppearing, ...block.attacks.map(({ damage }) => damage)];
    for (const formula of formulas.filter((one) => one !== null)) expect(cleanFormula(formula)).toBeTruthy();
    for (const { name, count } of block.attacks) expect(name && count >= 1).toBe(true);
    expect(block.warnings).toHaveLength(block.notices.length);
  });
  fc.assert(property, seeded);
});

it("gives a sound table or an InputError for any text", () => {
  const tables = [
    "Omens (d100)\n01-50 A crow\n51–00 An owl",
    'd4,Omen\n1,"A crow, dead"\n2-4,An owl',
    "| 1 | Crow |\n| 2+ | Owl |",
  ];
  const property = fc.property(fc.oneof(noise, damaged(tables)), (text) => {
    const table = attempt(parseTable, text);
    if (!table) return;
    expect(table.formula).toMatch(/^[1-9]d[1-9]\d*(-1|\*10\+1d6)?$/);
    expect(table.rows.length).toBeGreaterThan(0);
    for (const { range, text: words } of table.rows) {
      expect(range.every(Number.isInteger) && range[0] <= range[1] && words.length > 0).toBe(true);
    }
  });
  fc.assert(property, seeded);
});

describe.each([parseStatBlock, parseStatBlocks, parseTable])("%o", (parse) => {
  it("refuses too much text, and none", () => {
    expect(() => parse("1 a\n".repeat(MAX_PASTE / 4) + "b")).toThrow("more than 200,000 characters");
    expect(() => parse(" \n")).toThrow("nothing to read");
  });
});
