import { expect, test } from "vitest";
import { USERS } from "../../host/server/world.js";
import { expectAccessible } from "../support/axe.js";
import { openWorld } from "../support/index.js";
import { magicianWith } from "../support/magician.js";
import { api, cardWith, itemNames, textOf } from "../support/play.js";
import { install } from "../sweep/page.js";

/* global sweep, standIn */

const DAY = 86_400;
const OWNERS = ["player1", "player2"].map((key) => USERS.find((user) => user.key === key)._id);

/** A GM with the sweep's tools. `lay` empties the world and plays in it, and `play` goes on. */
async function open(users = ["gm"]) {
  const table = await openWorld({ users, delay: 0 });
  const { gm } = table;
  await gm.run(install, OWNERS);
  await gm.run(() => {
    document.body.hidden = false;
    sweep.setLuck(0.2);
  });
  const lay = (setUp) => gm.act((source) => sweep.setUp(source), String(setUp));
  /** Presses a card's Undo, agrees, and gives what was asked. */
  const undo = async (card, answer = "Undo them all") => {
    await gm.click(card.locator('[data-action="undoAll"]'));
    const asked = await textOf(gm.dialog);
    await gm.press(answer, gm.dialog);
    return asked;
  };
  const count = (type) =>
    gm.run((wanted) => game.messages.filter((each) => each.type === wanted).length, type);
  return { ...table, lay, undo, count, time: () => gm.run(() => game.time.worldTime) };
}

const goods = async (actor) =>
  (await actor.source()).items.map(({ name, system }) => `${name} ${system.quantity}`).sort();
const purse = (actor) => actor.get("system.money.carried");

test("a journey takes back its morale card, its monsters, and what was done in its days", async () => {
  const { gm, lay, undo, count, time } = await open();
  const { col, hob, wat } = await lay(async ({ api, ask, hero, friend, item }) => {
    const col = await hero({ items: ["torch"] });
    const hob = await friend();
    const system = { role: "linkboy", master: col.id, wage: 48, paidUntil: 0, hp: { value: 9, max: 9 } };
    const wat = await Actor.create({ type: "hireling", name: "Wat", ownership: col.ownership, system });
    await ask("foundParty", {});
    const party = game.actors.find(({ type }) => type === "party");
    await standIn.createToken(col);
    await party.update({ system: { wandering: { byDay: 0, byNight: 6 } } });
    await api.travel({ days: 1, terrain: "forest" });
    const card = game.messages.find(({ type }) => type === "encounter");
    await ask("placeEncounter", { message: card.id, scene: canvas.scene.id, numbers: [2] });
    await api.giveMoney(col, hob, "1");
    await api.toggleLight(item(col, "torch"));
    await api.passTime(1800);
    await game.time.advance(86_400);
    await ask("payWages", { party: party.uuid });
    return { col, hob, wat };
  });
  const tokens = () => gm.run(() => canvas.scene.tokens.size);
  expect([await count("loyalty"), await tokens()]).toEqual([1, 3]);
  expect(await wat.get("system.paidUntil")).toBeGreaterThan(0);

  await gm.act(() => game.system.api.undoCard(game.messages.find(({ type }) => type === "journey")));
  expect(await gm.notifications()).toEqual([expect.stringMatching(/undone too.*Torch.*own button/)]);
  const journey = gm.chat.filter({ has: gm.page.locator(".gz-card-journey") });
  await gm.click(journey.locator('[data-action="undoAll"]'));
  await expectAccessible(gm, ".gz-dialog .window-content");
  if (process.env.SHOT) await gm.screenshot(process.env.SHOT, gm.dialog);
  await gm.press("Cancel", gm.dialog);
  expect(await tokens()).toBe(3);
  expect(await undo(journey)).toMatch(/Putting an encounter.*Lighting.*Torch.*clock has also been moved/);
  expect([await count("loyalty"), await count("encounter"), await tokens(), await time()]).toEqual([
    0, 0, 1, 0,
  ]);
  // The gift of one gold piece rests on nothing, and stays.
  expect([await purse(col), await purse(hob), await purse(wat)]).toEqual([23_988, 24_012, 0]);
  expect([await wat.get("system.paidUntil"), await (await col.item("torch")).get("system.litAt")]).toEqual([
    0,
    null,
  ]);
});

test("a hiring, a cursed ring, a level and a divination go with what they rest on", async () => {
  const { gm, lay, undo } = await open();
  const hiring = await lay(async ({ api, ask, hero }) => {
    sweep.setLuck(0.9);
    const col = await hero();
    await ask("foundParty", {});
    const party = game.actors.find(({ type }) => type === "party");
    const { uuid } = game.packs.get("grizzled.hirelings").index.find(({ name }) => name === "Linkboy");
    const applicants = [{ id: "applicant0000001", name: "Wat", quirk: "" }];
    const card = await ChatMessage.create({
      type: "applicants",
      system: { source: uuid, wage: 48, applicants },
    });
    await ask("hire", { card: card.id, applicant: applicants[0].id, master: col.uuid, raises: 0 });
    const wat = game.actors.getName("Wat");
    await standIn.createToken(wat);
    await ask("membership", { party: party.uuid, member: wat.uuid, isIn: true });
    await api.handOver(wat.items.getName("Torch"), col);
    return { col, party };
  });
  expect(await goods(hiring.col)).toHaveLength(1);
  expect(await undo(gm.chat.filter({ has: gm.page.locator('[data-outcome="accepts"]') }))).toContain("Torch");
  expect([await goods(hiring.col), await hiring.party.get("system.members")]).toEqual([[], []]);
  expect(await gm.run(() => [canvas.scene.tokens.size, game.actors.size])).toEqual([0, 2]);

  const ring = await lay(async ({ api, ask, hero, friend, item }) => {
    const [col, hob] = [await hero(), await friend({ items: ["dead-brides-ring"] })];
    await api.handOver(item(hob, "dead-brides-ring"), col);
    await ask("equip", { actor: col.uuid, item: item(col, "dead-brides-ring").id, how: "toggle" });
    return { col, hob };
  });
  expect(await itemNames(ring.col, "curse")).toHaveLength(1);
  await undo(gm.chat.first());
  expect([await goods(ring.col), (await goods(ring.hob)).length]).toEqual([[], 1]);

  const { col } = await lay(async ({ ask, hero }) => {
    const col = await hero();
    for (const xp of [2500, 1]) await ask("shares", { actors: [col.uuid], xp, pence: 0 });
    await ask("level", { actor: col.uuid, level: 2 });
    return { col };
  });
  // The level does not need the last point.
  await gm.press("Undo", gm.chat.nth(1));
  expect([await col.get("system.xp"), await col.get("system.level")]).toEqual([2500, 2]);
  expect(await undo(gm.chat.first())).toMatch(/level 2/i);
  const { xp, level, hp } = (await col.source()).system;
  expect([xp, level, hp.max]).toEqual([0, 1, 20]);

  const { mage } = await lay(async ({ hero }) => {
    sweep.setLuck("seeded");
    return { mage: await hero({ type: "mage", items: ["pelican-cup", "detect-magic"] }) };
  });
  await api(gm, "buy", await magicianWith(gm, "service-identify"), "service-identify", mage);
  await gm.dice([20, 15]);
  await api(gm, "cast", await mage.item("detect-magic"));
  await gm.press("Refund", gm.chat.filter({ has: gm.page.locator(".gz-card-receipt") }));
  expect(await textOf(gm.dialog)).toContain("Detect Magic");
  await gm.press("Return the money alone", gm.dialog);
  expect(await purse(mage)).toBe(24_000);
  expect(await (await mage.item("pelican-cup")).get("system.magic.known")).toContain("magic");
});

test("ordinary play and deletions block no Undo for good", async () => {
  const { gm, lay, undo, time } = await open();
  const rubies = await lay(async ({ api, hero, friend, item }) => {
    const [col, hob] = [await hero({ items: [{ from: "ruby", system: { quantity: 2 } }] }), await friend()];
    await api.sell(item(col, "ruby"), 1);
    await api.handOver(item(col, "ruby"), hob);
    // Traces are not in the log.
    await game.messages.contents.at(-1).delete();
    return { col, hob };
  });
  expect(await undo(cardWith(gm, "Col sells Ruby"))).toMatch(/Ruby to Hob|Hob Ruby/);
  expect([await goods(rubies.col), await goods(rubies.hob), await purse(rubies.col)]).toEqual([
    ["Ruby 2"],
    [],
    24_000,
  ]);

  const { col } = await lay(async ({ api, ask, hero, item }) => {
    const col = await hero({ items: [{ from: "rations", system: { quantity: 5 } }] });
    await ask("foundParty", {});
    const party = game.actors.find(({ type }) => type === "party");
    await party.update({ system: { wandering: { byDay: 0, byNight: 0 } } });
    await api.travel({ days: 2, terrain: "forest" });
    await api.handOver(item(col, "rations"), party);
    return { col };
  });
  expect(await undo(gm.chat.filter({ has: gm.page.locator(".gz-card-journey") }))).toContain("Rations");
  expect([await goods(col), await time()]).toEqual([["Rations 5"], 0]);

  const looted = await lay(async ({ api, hero, monster }) => {
    const [col, body] = [await hero(), await monster()];
    await api.damage(body, 50);
    await api.handOver(
      body.items.find(({ system }) => system.quantity && !system.natural),
      col,
    );
    await body.token.delete();
    return { col };
  });
  expect(await undo(gm.lastCard, "Undo anyway")).toMatch(/Bandit has been deleted/);
  expect(await goods(looted.col)).toEqual([]);

  const shared = await lay(async ({ ask, hero, friend }) => {
    const [col, hob] = [await hero(), await friend()];
    await ask("shares", { actors: [col.uuid, hob.uuid], xp: 300, pence: 0 });
    await hob.delete();
    return { col };
  });
  expect(await undo(gm.lastCard, "Undo anyway")).toContain("Hob has been deleted");
  expect(await shared.col.get("system.xp")).toBe(0);

  await lay(async ({ api, hero, item }) => {
    const col = await hero({ items: [{ from: "ruby", system: { quantity: 2 } }] });
    await api.sell(item(col, "ruby"), 1);
    await item(col, "ruby").delete();
  });
  await gm.press("Undo", gm.lastCard);
  expect(await gm.notifications()).toEqual([expect.stringMatching(/^Ruby has been deleted from Col/)]);
});

test("an Undo that would empty a stack takes back what else was done to that stack", async () => {
  const { gm, lay, undo } = await open();
  const { col, hob } = await lay(async ({ api, hero, friend, item }) => {
    const [col, hob] = [await hero({ items: ["ruby"] }), await friend({ items: ["ruby"] })];
    await api.handOver(item(hob, "ruby"), col);
    await api.sell(item(col, "ruby"), 1);
    return { col, hob };
  });
  expect(await undo(gm.chat.first())).toContain("Col sells Ruby");
  expect([await goods(col), await goods(hob), await purse(col)]).toEqual([["Ruby 1"], ["Ruby 1"], 24_000]);
});

test("a stay longer than the journal, and an ambush, are undone whole", { timeout: 180_000 }, async () => {
  const { gm, lay, undo, time } = await open();
  const { col } = await lay(async ({ ask, hero }) => {
    const course = { interval: { duration: "1", unit: "days" }, failure: [{ kind: "damage", formula: "1" }] };
    const system = { ...course, shown: true, takenAt: 0, dueAt: 60, saves: 99 };
    const items = ["Ague", "Flux", "Pox"].map((name) => ({ type: "disease", name, system }));
    const col = await hero({ items, system: { hp: { value: 400, max: 500 } } });
    await ask("foundParty", {});
    return { col };
  });
  const state = async () => {
    const { system, items } = await col.source();
    return [system.hp, system.money, items.map((each) => each.system), await time()];
  };
  const before = await state();
  await gm.act(async () => {
    const { uuid } = game.actors.find(({ type }) => type === "party");
    const stay = { party: uuid, days: 90, lodgings: [], asker: "", from: 0 };
    sweep.start("({ ask, stay }) => ask('stayInTown', stay)", { stay });
    await sweep.answer();
  });
  expect(await time()).toBe(90 * DAY);
  await api(gm, "damage", col, 1);
  await undo(cardWith(gm, "In town"));
  expect(await state()).toEqual(before);

  await lay(async ({ ask, hero, fromPack }) => {
    await standIn.createToken(await hero());
    await ask("foundParty", {});
    const foes = [{ source: (await fromPack("wolf")).uuid, number: "2" }];
    await ask("setPiece", { scene: canvas.scene.id, foes, place: "" });
    await ask("startFight", { combat: game.combat.id, party: "ambushed", foes: "aware" });
    await game.combat.nextRound();
  });
  expect(await undo(cardWith(gm, "On the scene"))).toMatch(/start of the fight/);
  const fight = await gm.run(() => [
    canvas.scene.tokens.size,
    game.combat.combatants.size,
    game.combat.round,
  ]);
  expect(fight).toEqual([1, 0, 0]);
});

test("a sale made with no GM has an Undo, and a card that reaches further has none", async () => {
  const { world, gm, player1 } = await openWorld({ users: ["gm", "player1"] });
  const items = [{ from: "ruby", system: { quantity: 2 } }];
  const col = await world.createActor({ type: "fighter", name: "Col", owner: "player1", items });
  const hob = await world.createActor({ type: "fighter", name: "Hob" });
  await gm.leave();
  for (let sold = 0; sold < 2; sold++) await api(player1, "sell", await col.item("ruby"), 1);
  await player1.act(async ({ id }) => {
    const changes = [{ path: "system.xp", before: 900, after: 0 }];
    const steps = [{ action: "update", type: "Actor", parent: "", entries: [{ id, changes }] }];
    await ChatMessage.create({ type: "notice", system: { title: "Hand-made", reversal: { steps } } });
  }, hob);
  const back = await world.join("gm");
  expect(await cardWith(back, "Hand-made").getByRole("button", { name: "Undo" }).count()).toBe(0);
  await back.press("Undo", back.chat.filter({ hasText: "Col sells Ruby" }).first());
  await back.press("Undo them all", back.dialog);
  expect([await goods(col), await purse(col)]).toEqual([["Ruby 2"], 0]);
});
