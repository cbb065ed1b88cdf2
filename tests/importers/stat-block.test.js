import { describe, expect, it } from "vitest";
import { parseStatBlock } from "../../src/importers/index.ts";
import { BLOCKS } from "./blocks.js";

function summary(text) {
  const { name, style, hitDice, hpFormula, hp, ac, movement, morale, attacks } = parseStatBlock(text);
  const spaced = (...values) => values.map((value) => value ?? "-").join(" ");
  const blows = attacks.map((attack) => spaced(attack.count, attack.name, attack.damage)).join(", ");
  return [spaced(name), style, spaced(hitDice, hpFormula, hp), spaced(ac, movement, morale), blows].join(
    " | ",
  );
}
const codes = (text) => parseStatBlock(text).notices.map(({ code }) => code);

describe("parseStatBlock", () => {
  it.each(BLOCKS)("reads %j", (text, expected) => expect(summary(text)).toBe(expected));

  it.each(BLOCKS.filter(([text]) => !/\||\*\*A/.test(text)))(
    "reads %j however it is wrapped",
    (text, expected) => {
      for (const width of [1, 5, 12, 23, 40, 72]) {
        const wrapped = text.replace(/\s/g, " ").replace(new RegExp(`(.{${width},}?) `, "g"), "$1\r\n");
        expect(summary(wrapped)).toBe(expected);
      }
    },
  );

  it("rejoins words broken by a PDF", () => {
    expect(summary("Imp: Ar-\nmor 14, 3 Hit Dice, two-\nhanded ma\u00adce 1d8, Mor-\nale 8")).toBe(
      "Imp | lotfp | 3 3d8 - | 14 - 8 | 1 two-handed mace 1d8",
    );
  });

  it.each([
    ["lotfp", "14", 14],
    ["ose", "14", 16],
    ["basicFantasy", "14", 15],
    ["labyrinthLord", "5", 16],
    ["ose", "5", 16],
    ["adnd", "10", 11],
    ["lotfp", "4 [16]", 17],
    ["lotfp", "13/8", 13],
  ])("converts AC when told the style is %s: %s", (style, printed, ac) => {
    expect(parseStatBlock(`AC ${printed}, HD 2`, { style })).toMatchObject({ style, ac });
  });

  it.each([
    ["1-3", "1d3"],
    ["2-5", "1d4+1"],
    ["2-12", "2d6"],
    ["4-14", "2d6+2"],
    ["5-8", "1d4+4"],
    ["D6 – 1", "1d6-1"],
  ])("reads damage %s as %s", (printed, damage) =>
    expect(parseStatBlock(`AC 5; HD 2; Dmg ${printed}`).attacks).toMatchObject([{ damage }]),
  );

  it("gives the rest of a monster", () => {
    const text =
      "3 Bog Wights: AC 5, HD 3*, Att claw (1d4 + poison) or crossbow (1d6), AL C, ML 12. They are mindless undead.";
    expect(parseStatBlock(text)).toMatchObject({
      numberAppearing: "3",
      undead: true,
      mindless: true,
      special: true,
      description: "They are mindless undead.",
      details: [{ label: "AL", value: "C" }],
      attacks: [
        { note: "poison", save: "poison", natural: true, kind: "melee" },
        { save: null, natural: false, kind: "crossbow" },
      ],
    });
    expect(parseStatBlock("Friar: AC 9, HD 2. He turns undead.").undead).toBe(false);
  });

  it("gives a remark on all attacks to each, and takes other paces as details", () => {
    const { attacks, unread } = parseStatBlock(
      "AC 6, HD 2, #At 2 claws/1 bite, Dam 1d4/1d4/1d6, all plus paralysis, MV 90', flying 240'",
    );
    expect(attacks.map(({ save }) => save)).toEqual(["paralysis", "paralysis", "paralysis"]);
    expect(unread).toEqual([]);
  });

  it("knows that a vampire bat is alive", () => {
    expect(parseStatBlock("Vampire Bat: AC 8, HD 1").undead).toBe(false);
  });

  it("warns of what is missing, guessed or not understood", () => {
    expect(codes(`Hound: ${BLOCKS[0][0]}`)).toEqual([]);
    expect(codes("AC 14, HD 2")).toEqual(
      ["noName", "noMovement", "noMorale", "noAttacks", "guessedScale"].map((key) => `paste.${key}`),
    );
    expect(parseStatBlock("Imp: AC 5, Luck 3, HD: varies, ML 7").unread).toEqual(["HD varies", "Luck 3"]);
  });

  it("reads only the first of two blocks", () => {
    const text = "Footpad: AC 7, HD 1, Dmg 1d6\nBravo: AC 5, HD 2, hp 9, Dmg 1d8, ML 9";
    expect(summary(text)).toBe("Footpad | bx | 1 1d8 - | 14 - - | 1 Attack 1d6");
    expect(codes(text)).toContain("paste.severalBlocks");
  });

  it("keeps markup as text", () => {
    expect(parseStatBlock("<b>Imp</b>: AC 5, HD 2").name).toBe("<b>Imp</b>");
  });

  it.each(["Dear aunt, the move went well and morale is high.", "1 Rain\n2 Fog", "AC 5"])(
    "refuses %j",
    (text) => {
      expect(() => parseStatBlock(text)).toThrow("does not look like a stat block");
    },
  );

  it("refuses an unknown style", () => {
    expect(() => parseStatBlock("AC 5, HD 2", { style: "chess" })).toThrow("“chess” is not a style");
  });
});
