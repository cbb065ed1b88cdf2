import { describe, expect, it } from "vitest";
import { parseStatBlock, parseStatBlocks } from "../../src/importers/index.ts";

const blows = ({ attacks }) =>
  attacks.map(({ count, name, damage }) => `${count} ${name} ${damage}`).join(", ");
const summary = (block) =>
  [block.name, block.style, block.hitDice, block.hp, block.ac, block.movement, blows(block)].join(" | ");
const codes = (text) => parseStatBlock(text).notices.map(({ code }) => code.replace("paste.", ""));

const CULTIST =
  "Fen Cultist (4): Init +1; Atk dagger +1 melee (1d4 plus poison) or sling + 2 missile fire (1d4); Crit III/d8; AC 9; HD 2d8+2; hp 11 each; MV 30’ or swim 20’; Act 1d20; SV Fort +1, Ref +1, Will -1; AL C.";
const RAIDER =
  "Reed Raider\nA thief caked in mud.\nAC 13 (leather + shield), HP 4, ATK 1 spear (close/near) +1 (1d6) or 1 shortbow (far) +0 (1d4), MV near, S +1, D +0, C +0, I -1, W +0, Ch -1, AL C, LV 1\nLurk. Hides well in reeds.";

describe("more games", () => {
  it.each([
    [CULTIST, "Fen Cultist | dcc | 2 | 11 | 11 | 120 | 1 dagger 1d4, 1 sling 1d4"],
    [
      "Bog Thing: Init -2; Atk claw +4 melee (dmg 1d6+2); Crit 1d8/M; AC 15; HD 4d8; MV 20'; Act 2d20; SV Fort +4, Ref +0, Will +2",
      "Bog Thing | dcc | 4 |  | 17 | 80 | 2 claw 1d6+2",
    ],
    [RAIDER, "Reed Raider | shadowdark | 1 | 4 | 15 | 120 | 1 spear 1d6, 1 shortbow 1d4"],
    [
      "Moor Hound\nAC 9, HP 14, ATK 2 claw +3 (1d6) and 1 bite +3 (1d8), MV double near, S +2, D +2, C +1, I -3, W +1, Ch -2, AL N, LV 3",
      "Moor Hound | shadowdark | 3 | 14 | 11 | 240 | 2 claw 1d6, 1 bite 1d8",
    ],
  ])("reads %j, also wrapped", (text, expected) => {
    expect(summary(parseStatBlock(text))).toBe(expected);
    for (const width of [23, 40, 72])
      expect(summary(parseStatBlock(text.replace(new RegExp(`(.{${width},}?) `, "g"), "$1\r\n")))).toBe(
        expected,
      );
  });

  it.each([
    ["Weir Hag\n5 HP, 1 Armor, 12 STR, 9 DEX, claws (d6)", "Cairn"],
    [
      "Grub\nArmor Class 11\nHit Points 5 (2d4)\nBite. Melee Weapon Attack: +2 to hit, reach 5 ft.",
      "fifth edition",
    ],
    ["Brute CR 1\nAC 13, touch 10, flat-footed 13\nhp 6 (1d10+1)", "Pathfinder"],
    ["Wretch\nHP 6 Morale 7 Rags -d2 Knife d4", "Mörk Borg"],
    ["Grub (5e): AC 11, hp 5", "5e"],
  ])("names the game of %j, and does not read it", (text, game) => {
    expect(() => parseStatBlock(text)).toThrow(game);
    expect(() => parseStatBlocks(text)).toThrow(game);
  });

  it("reads such a block as a style that is chosen for it", () => {
    expect(parseStatBlock("Grub (5e): AC 11, hp 5", { style: "ose" })).toMatchObject({ ac: 13, hp: 5 });
  });
});

it.each([
  ["Att 1 × spear or sling (1d6 or 1d4)", "1 spear 1d6, 1 sling 1d4"],
  ["Att 1 × weapon (sword 1d8 or bow 1d6)", "1 sword 1d8, 1 bow 1d6"],
  ["Atk weapon (1d8 sword or 1d6 bow)", "1 sword 1d8, 1 bow 1d6"],
  ["sword or bow (1d8/1d6)", "1 sword 1d8, 1 bow 1d6"],
  ["Att 2 claws, 1 bite (1d4, 1d4, 1d8)", "1 claws 1d4, 1 claws 1d4, 1 bite 1d8"],
  ["#AT 1 bite + hug, Dmg 1d6 + 2d6 hug", "1 bite 1d6, 1 hug 2d6"],
  ["#AT 1 bite + squeeze, Dmg 1d6 + 2d6", "1 bite 1d6, 1 squeeze 2d6"],
  ["Att bite (1d6 + 2d6 hug)", "1 bite 1d6, 1 hug 2d6"],
  ["#AT 1 bite, Dmg 1d6 + 1d6 fire", "1 bite 1d6+1d6"],
  ["bite 1d6, Crit 1d8, Loot 2d6", "1 bite 1d6"],
  ["Attacks: 1 bite\nDamage: 1d6\nSanity Loss: 1d4", "1 bite 1d6"],
])("pairs the dice in %j", (attacks, expected) => {
  expect(blows(parseStatBlock(`Thing: AC 6, HD 4, ${attacks}, ML 7`))).toBe(expected);
});

it.each([
  "Eft\nArmor-Class: 7\nHit-\nPoints: 9\nMove: 90'\nMor. 8",
  "Eft: Arm. Cl. 7, Hit Pts 9, Mvmt 90', Spell Level 3, Morale 8",
  "Eft\nEft | |\n---|---|\nA.C. | 7 |\nH.P. | 9 |\nMovement | 90' |\nMorale | 8 |",
])("reads the labels of %j", (text) => {
  expect(parseStatBlock(text)).toMatchObject({
    name: "Eft",
    ac: 14,
    hp: 9,
    hitDice: null,
    movement: 90,
    morale: 8,
  });
});

it.each([
  ["Skeleton Archer", true],
  ["Horse Skeleton", true],
  ["Ghost of the Mill", true],
  ["Ghost Moth", false],
  ["Heron, Spectre", false],
])("judges whether %s is undead by its name", (name, undead) => {
  const text = `${name}: AC 7, HD 1`;
  expect([parseStatBlock(text).undead, codes(text).includes("maybeUndead")]).toEqual([undead, !undead]);
});

it("says when a pace has no unit", () => {
  expect(codes("Eft: AC 7, HD 1, Move 40, ML 7")).toContain("guessedPace");
  expect(codes("Eft: AC 7, HD 1, Move 40', ML 7")).not.toContain("guessedPace");
});

it.each([
  ["Only harmed by silver or magic weapons.", ["only.silver", "only.magic"]],
  ["SD +1 or better weapon to hit", ["only.magic"]],
  [
    "Immune to cold and sleep, but takes double damage from fire.",
    ["ignore.cold", "immune.asleep", "double.fire"],
  ],
  ["Immune to normal weapons except silver.", ["only.magic", "only.silver"]],
  ["Takes half damage from non-magical weapons.", ["halfUnless.magic"]],
  ["It is not immune to fire.", []],
])("finds the defences in %j", (words, defences) => {
  expect(parseStatBlock(`Thing: AC 5, HD 3, ML 9. ${words}`).defences).toEqual(defences);
});

it("gives a printed venom to the sting, and reads regeneration", () => {
  const block = parseStatBlock(
    "Thing: AC 5; HD 3; Att claw (1d4), sting (1d3); SA poison; SD regenerates 2 hp a round",
  );
  expect([block.attacks.map(({ save }) => save), block.regeneration]).toEqual([[null, "poison"], 2]);
});

describe("parseStatBlocks", () => {
  it("finds each monster on a page of an adventure, and keeps one room's words from another's", () => {
    const page = `The Old Mill\n\n1. Yard. Mud and a cart. Footpads (AC 7, HD 1, hp 4, 3, #AT 1, Dmg 1d6) dice here. Their chief has AC 5 with his shield.\n\n2. Loft. Undead avoid it. Miller: AC 2, HD 5, hp 22, #AT 1 flail, Dmg 1d8.\n\n3. Cellar\n${CULTIST}\n\n${RAIDER}`;
    const blocks = parseStatBlocks(page);
    expect(blocks.map(summary)).toEqual([
      "Footpads | bx | 1 | 4 | 14 |  | 1 Attack 1d6",
      "Miller | bx | 5 | 22 | 19 |  | 1 flail 1d8",
      ...[CULTIST, RAIDER].map((text) => summary(parseStatBlock(text))),
    ]);
    expect(blocks.map(({ undead }) => undead)).toEqual([false, false, false, false]);
  });

  it.each([
    "Rat\nArmor Class: 7\nHit Dice: 1\nAlignment: Neutral\nIt gnaws.\n\nWolf\nAlignment:\nNeutral\nArmor Class: 6\nHit Dice: 2",
    "| Name | AC | HD | ML |\n|--|--|--|--|\n| Rat | 7 | 1 | 5 |\n| Wolf | 6 | 2 | 8 |",
    "Rat: HD 1; AC 7 [12]; Move 12.\nWolf: HD 2; AC 6 [13]; Move 15.",
  ])("reads both of %j", (text) => {
    expect(parseStatBlocks(text).map(({ name, ac, hitDice }) => [name, ac, hitDice])).toEqual([
      ["Rat", 14, 1],
      ["Wolf", 15, 2],
    ]);
  });

  it("refuses more than a hundred", () => {
    expect(() => parseStatBlocks("Rat: AC 7, HD 1\n".repeat(101))).toThrow("more than 100 stat blocks");
  });
});
