import { describe, expect, it } from "vitest";
import {
  acAgainst,
  attackBonus,
  attackOutcome,
  bandAt,
  damageDealt,
  damageDice,
  damageMultipliers,
  gripsOf,
  isUselessAgainst,
} from "../../src/rules/combat/attack.ts";
import { misfireRange, roundsToReload } from "../../src/rules/combat/firearms.ts";
import { compareInitiative, isSurprised } from "../../src/rules/combat/initiative.ts";
import { moveOutcome } from "../../src/rules/combat/moves.ts";
import { condition, statsOf } from "./support/facts.js";

const piece = (name, kind, ac) => ({ name, kind, ac, weight: "none" });
const [LEATHER, CHAIN, PLATE] = [14, 16, 18].map((ac) => piece("Armour", "body", ac));
const SHIELD = piece("Shield", "shield", 1);
const HELM = piece("Helm", "extra", 1);

const SWORD = {
  kind: "melee",
  damage: "1d8",
  clubDamage: "",
  bonus: 0,
  range: { short: 0, medium: 0, long: 0 },
  piercing: 0,
  piercesAtShortOnly: false,
  weakAgainst: 0,
  uselessAgainst: 0,
  rifled: false,
  needsRest: false,
};
const BOW = { ...SWORD, kind: "bow", damage: "1d6", range: { short: 50, medium: 300, long: 450 } };
const PISTOL = {
  ...BOW,
  kind: "firearm",
  damage: "1d8",
  clubDamage: "1d4",
  piercing: 5,
  piercesAtShortOnly: true,
};
const MUSKET = { ...PISTOL, piercesAtShortOnly: false, needsRest: true };

const using = (weapon, given) => ({
  weapon,
  grip: gripsOf(weapon)[0],
  band: "short",
  sneak: false,
  behind: false,
  swapped: false,
  rested: true,
  ...given,
});

describe("AC in melee, against missiles and off guard", () => {
  const armed = { scores: { dex: 16 }, worn: [CHAIN, SHIELD] };
  const under = (status, given) => ({ ...armed, conditions: [condition(status, given)] });
  it.each([
    ["bare", {}, [12, 12, 10]],
    ["clumsy", { scores: { dex: 5 } }, [10, 10, 8]],
    ["in two of everything", { worn: [LEATHER, PLATE, HELM, HELM, SHIELD, SHIELD] }, [20, 21, 17]],
    ["nimble, in chain with a shield", armed, [19, 20, 14]],
    ["with Prowess", { ...armed, level: 2, prowess: { attack: 0, damage: 0, ac: 2 } }, [21, 22, 16]],
    [
      "with a useless arm",
      { ...armed, afflictions: [{ name: "", modifiers: [{ target: "useless.arm", value: 1 }] }] },
      [18, 18, 14],
    ],
    ["helpless", { ...armed, helpless: true }, [14, 14, 14]],
    ...["surprised", "stunned", "held", "asleep"].map((status) => [status, under(status), [14, 14, 14]]),
    ["pressing", under("press"), [15, 16, 10]],
    ["defensive", under("defensive"), [21, 22, 16]],
    ["a Fighter's Parry", under("parry"), [23, 24, 18]],
    ["a Mage's Parry", { ...under("parry"), type: "mage" }, [21, 22, 16]],
    ["charging", under("charge"), [17, 18, 12]],
    ["taking aim", under("aim"), [17, 18, 14]],
    ["with an aim ready", under("aim", { amount: 1 }), [19, 20, 14]],
    [
      "twice prone",
      { conditions: [condition("prone"), condition("prone", { label: "Tripped" })] },
      [10, 10, 8],
    ],
    ["invisible", under("invisible"), [23, 24, 18]],
  ])("%s", (_, facts, totals) => {
    const { melee, missile, exposed } = statsOf(facts).ac;
    expect([melee.total, missile.total, exposed.total]).toEqual(totals);
  });
});

describe("an attack", () => {
  it.each([
    ["plain", using(SWORD), [], 1],
    ["after a swap", using(SWORD, { swapped: true }), [], -1],
    ["pressing", using(SWORD), [condition("press")], 3],
    ["defensive", using(SWORD), [condition("defensive")], -3],
    ["blind", using(SWORD), [condition("blinded")], -3],
    ["by bow at medium range", using(BOW, { band: "medium" }), [], -1],
    ["by bow at long range", using(BOW, { band: "long" }), [], -3],
    ["by gun at medium range", using(PISTOL, { band: "medium" }), [], -3],
    ["by gun at long range", using(PISTOL, { band: "long" }), [], -7],
    ["by rifle at long range", using({ ...PISTOL, rifled: true }, { band: "long" }), [], -3],
    ["by musket with no rest", using(MUSKET, { rested: false }), [], -1],
    ["aimed", using(BOW), [condition("aim", { amount: 1 })], 5],
    ["in melee after an aim", using(SWORD), [condition("aim", { amount: 1 })], 1],
    ["by stealth, untrained", using(SWORD, { sneak: true }), [], 1],
  ])("%s", (_, attack, conditions, bonus) => {
    expect(attackBonus(attack, statsOf({ level: 9, conditions }), conditions).total).toBe(bonus);
  });

  it.each([
    ["a pistol on plate", using(PISTOL), [PLATE], 13],
    ["a pistol on leather", using(PISTOL), [LEATHER], 12],
    ["a pistol from afar", using(PISTOL, { band: "medium" }), [PLATE], 18],
    ["a musket from afar", using(MUSKET, { band: "long" }), [PLATE], 13],
    ["a musket's butt", using(MUSKET, { grip: "melee" }), [PLATE], 18],
    ["an arrow on a shield", using(BOW), [SHIELD], 14],
    ["a rapier on 14", using({ ...SWORD, weakAgainst: 15 }), [LEATHER, SHIELD], 15],
    ["a rapier on 15", using({ ...SWORD, weakAgainst: 15 }), [LEATHER, HELM], 17],
    ["a sneak from behind", using(SWORD, { sneak: true, behind: true }), [SHIELD], 10],
  ])("meets the right AC: %s", (_, attack, worn, ac) => {
    expect(acAgainst(attack, statsOf({ worn }).ac).total).toBe(ac);
  });

  it("hits on the AC, always on a 20 and never on a 1", () => {
    const rolls = [
      [13, 14, 14],
      [12, 13, 14],
      [20, 21, 40],
      [1, 40, 12],
      [9, 10, null],
    ];
    expect(rolls.map((roll) => attackOutcome(...roll))).toEqual([
      "hit",
      "miss",
      "critical",
      "fumble",
      "untargeted",
    ]);
  });

  it("falls in a band up to its last foot", () => {
    expect([50, 51, 300, 301, 450, 451].map((feet) => bandAt(BOW, feet))).toEqual([
      "short",
      "medium",
      "medium",
      "long",
      "long",
      null,
    ]);
  });

  it("takes Prowess as it is split, and all of it for a move", () => {
    const [fighter, mage] = ["fighter", "mage"].map((type) =>
      statsOf({ type, level: 3, prowess: { attack: 1, damage: 1, ac: 1 } }),
    );
    const figures = ({ attack, damage, ac, combatBonus }) => [
      attack.melee.total,
      damage.total,
      ac.melee.total,
      combatBonus,
    ];
    expect([figures(fighter), figures(mage)]).toEqual([
      [2, 1, 13, 4],
      [1, 0, 12, 1],
    ]);
  });
});

describe("damage", () => {
  it("is at least 1, and multiplied by a Charge and a Sneak Attack", () => {
    const stats = statsOf({ type: "specialist", skillPoints: { sneakAttack: 2 } });
    const dealt = (total, attack) =>
      damageDealt(total, damageMultipliers(attack, stats, [condition("charge")]));
    expect([dealt(-2, using(BOW)), dealt(4, using(SWORD)), dealt(4, using(BOW, { sneak: true }))]).toEqual([
      1, 8, 12,
    ]);
    expect(attackBonus(using(SWORD, { sneak: true }), stats, []).total).toBe(3);
  });

  it("steps down for a bow, and for nothing else, with a bad shoulder", () => {
    const stats = statsOf({ afflictions: [{ name: "", modifiers: [{ target: "die.bow", value: -1 }] }] });
    const uses = [
      [BOW, "missile"],
      [SWORD, "melee"],
      [PISTOL, "missile"],
      [PISTOL, "melee"],
    ];
    expect(uses.map((use) => damageDice(...use, stats))).toEqual(["1d4", "1d8", "1d8", "1d4"]);
  });

  it("from a whip stops at leather", () => {
    const whip = { ...SWORD, uselessAgainst: 14 };
    expect([[HELM], [LEATHER]].map((worn) => isUselessAgainst(whip, statsOf({ worn }).ac))).toEqual([
      false,
      true,
    ]);
  });
});

describe("firearms", () => {
  it.each([
    ["matchlock", [2, 4, 8]],
    ["wheellock", [2, 2, 2]],
    ["flintlock", [1, 2, 4]],
  ])("a %s misfires on %j in the dry, damp and wet", (lock, ranges) => {
    expect(["dry", "damp", "wet"].map((weather) => misfireRange(lock, weather))).toEqual(ranges);
  });

  it.each([
    [{ lock: "matchlock" }, {}, 10],
    [{ lock: "wheellock" }, { dexterity: 2, loadPoints: 3 }, 11],
    [{ lock: "flintlock" }, {}, 5],
    [{ lock: "flintlock" }, { reloadBonus: 2 }, 3],
    [{ lock: "flintlock" }, { reloadBonus: 2, dexterity: 3 }, 1],
    [{ lock: "flintlock", rifled: true }, {}, 8],
    [{ lock: "", reloadRounds: 2 }, { reloadBonus: 2 }, 2],
  ])("%j for %j reloads in %i", (weapon, loader, rounds) => {
    expect(roundsToReload(weapon, { dexterity: 0, loadPoints: 0, reloadBonus: 0, ...loader })).toBe(rounds);
  });
});

it("lets a fancy move work on 17 and not 16, and backfire on a natural 1", () => {
  const tries = [
    [15, 4, 2],
    [14, 4, 2],
    [20, 1, 5],
    [1, 21, 0],
  ];
  expect(tries.map((each) => moveOutcome(...each))).toEqual(["works", "fails", "fails", "backfires"]);
});

it("surprises the wary on 2 and not 3", () => {
  const sides = [
    ["wary", 2],
    ["wary", 3],
    ["ambushed", 6],
    ["aware", 1],
  ];
  expect(sides.map((side) => isSurprised(...side))).toEqual([true, false, true, false]);
});

it("orders by initiative, with characters first in a tie and groups together", () => {
  const places = [
    ["a", 4, "wolf"],
    ["b", null, ""],
    ["c", 4, "bat"],
    ["d", 4, "wolf"],
    ["e", -1, ""],
    ["f", 4, ""],
    ["g", 5, "rat"],
  ].map(([id, initiative, group]) => ({ id, initiative, group }));
  for (const list of [places, places.toReversed()]) {
    expect(
      list
        .toSorted(compareInitiative)
        .map(({ id }) => id)
        .join(""),
    ).toBe("gfcadeb");
  }
});
