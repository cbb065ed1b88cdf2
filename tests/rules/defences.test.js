import { expect, test } from "vitest";
import { dealtBy } from "../../src/rules/combat/damage-tags.ts";
import { isWithin } from "../../src/rules/effects/allowance.ts";
import { rolled } from "../../src/rules/effects/effects.ts";
import { damageMultipliers } from "../../src/rules/combat/attack.ts";
import { condition, statsOf } from "./support/facts.js";
import { Subject } from "./support/subject.js";

const having = (...targets) => targets.map((target) => ({ target, value: 1 }));
const monster = (defences) => new Subject({ type: "monster", hp: 30, defences });
const damage = (amount, ...tags) => rolled("damage", { amount, tags });
const troll = () => monster([{ target: "regeneration", value: 3 }, ...having("searedBy.fire")]);

test.each([
  [["only.silver", "only.magic"], ["melee"], 0, "unharmed"],
  [["only.silver", "only.magic"], ["silver", "melee"], 7, "damaged"],
  [["only.silver"], [], 7, "damaged"],
  [["only.magic", "ignore.fire"], ["fire", "magic"], 0, "unharmed"],
  [["half.missile"], ["missile"], 3, "lessHarmed"],
  [["halfUnless.blunt"], ["melee"], 3, "lessHarmed"],
  [["halfUnless.blunt"], ["blunt", "melee"], 7, "damaged"],
  [["half.missile", "halfUnless.blunt"], ["missile"], 3, "lessHarmed"],
  [["double.fire"], ["fire"], 14, "moreHarmed"],
  [["double.fire", "half.missile"], ["fire", "missile"], 7, "damaged"],
])("with %j, 7 damage tagged %j takes %i", async (defences, tags, lost, told) => {
  const foe = monster(having(...defences));
  await foe.apply([damage(7, ...tags)]);
  expect([30 - foe.body.hp, foe.told[0]]).toEqual([lost, told]);
});

test("a bite and its fire are one blow, and each meets its own defence", async () => {
  const hero = new Subject({ hp: 3, defences: having("half.fire") });
  await hero.apply([damage(4, "melee"), damage(6, "fire")]);
  expect([hero.body.hp, hero.body.pending.length, hero.history.journal.length]).toEqual([-4, 1, 1]);
});

test("a blow that does nothing brings no critical, and tells why", async () => {
  const wight = monster(having("only.silver"));
  await wight.apply([damage(7, "melee"), rolled("kill")], [], true);
  expect(wight.plight).toBe("30 up");
  expect(wight.happenings[0].data.why).toEqual({
    key: "Defence.only",
    data: { what: [{ key: "DamageTag.silver" }] },
  });
});

test("an immunity turns a status and lets the blow through", async () => {
  const foe = monster(having("immune.held"));
  await foe.apply([damage(2, "melee"), rolled("condition", { status: "held" })]);
  expect([foe.body.hp, foe.statuses]).toEqual([28, []]);
});

test("a weapon tags its own damage, and lends only its magic to the fire on it", () => {
  const tagged = dealtBy({ tags: ["silver"], magical: true }, "melee", [damage(1), damage(1, "fire")]);
  expect(tagged.map(({ tags }) => tags)).toEqual([
    ["silver", "magic", "melee"],
    ["magic", "fire"],
  ]);
});

test("a player's card may neither add a tag nor drop one", () => {
  const allowance = { effects: [damage(8, "melee")], most: 1, save: "" };
  const claims = (...tags) =>
    isWithin([{ target: "foe", effects: [damage(8, ...tags)], save: "" }], allowance);
  expect([claims("melee"), claims("silver", "melee"), claims()]).toEqual([true, false, false]);
});

test("regeneration comes as its turn starts, once, and not after fire", async () => {
  const foe = troll().fight();
  const hpAt = async (round, turn) => (await foe.goTo(round, turn), foe.body.hp);
  await foe.apply([damage(12, "melee")]);
  expect([await hpAt(1, 1), await hpAt(1, 2), await hpAt(1, 0), await hpAt(1, 1), await hpAt(2, 0)]).toEqual([
    21, 21, 21, 21, 21,
  ]);
  await foe.apply([damage(1, "melee"), damage(1, "fire")]);
  expect([await hpAt(2, 1), foe.told]).toEqual([19, ["seared"]]);
  expect([await hpAt(3, 1), await hpAt(5, 1), await hpAt(9, 1), foe.statuses]).toEqual([22, 28, 30, []]);
});

test("undoing the fire lets it regenerate, and outside a fight it goes by the clock", async () => {
  const foe = troll();
  await foe.apply([damage(12, "melee")]);
  await foe.undo(await foe.apply([damage(2, "fire")]));
  await foe.wait(18);
  expect(foe.body.hp).toBe(27);
});

test("the dead do not regenerate", async () => {
  const foe = troll();
  await foe.apply([damage(12, "melee")]);
  await foe.apply([damage(40, "melee")]);
  await foe.wait(60);
  expect(foe.plight).toBe("0 dead");
});

test("a braced spear deals double, but not when thrown, nor twice over for one who charged", () => {
  const times = (grip, conditions = []) =>
    damageMultipliers({ grip, braced: true }, statsOf(), conditions).map(({ key, value }) => [key, value]);
  expect(times("melee")).toEqual([["Term.Braced", 2]]);
  expect(times("missile")).toEqual([]);
  expect(times("melee", [condition("charge")])).toEqual([["Status.charge", 2]]);
});
