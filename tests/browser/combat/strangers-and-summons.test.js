import { expect, test } from "vitest";
import { openWorld } from "../support/index.js";
import { api, beginCombat, sheetOf, textOf } from "../support/play.js";

const hp = (max) => ({ hp: { value: max, max } });

test("strangers and the summoned, in a flight, a fall, a link and a table", async () => {
  const { world, gm, player1: player } = await openWorld({ users: ["gm", "player1"], hitsApply: true });
  const party = await world.createActor({ type: "party", name: "The party" });
  const [system, items] = [{ level: 5, ...hp(30) }, [{ from: "dagger", system: { equipped: true } }]];
  const ann = await world.createActor({ type: "mage", name: "Ann", owner: "player1", system, items });
  const stranger = async (name, column, disposition) => {
    const marks = { stranger: true, fallsAsHero: true, ...hp(9) };
    const actor = await world.createActor({ type: "fighter", name, system: marks, items: ["sword"] });
    return world.createToken(actor, { column, row: 2, disposition });
  };
  const [pedlar, villain] = [await stranger("Pedlar", 1, 0), await stranger("Vole", 9, -1)];
  const combat = await beginCombat(
    world,
    await world.createToken(ann, { column: 2, row: 2 }),
    pedlar,
    villain,
  );

  // The neutral pedlar is next to her. He is no foe in the odds, and neither strikes nor chases.
  await gm.press("Odds", await gm.sidebar("combat"));
  expect(await gm.page.locator(".gz-risk-foe").allInnerTexts()).toEqual([expect.stringContaining("Vole")]);
  await gm.closeWindows();
  await gm.dice([20, 20, 1]);
  const flight = await gm.act((fight) => game.system.api.flee(fight), combat);
  expect([await flight.get("system.blows"), await flight.get("system.flight.pursuers")]).toMatchObject([
    [],
    [{ id: villain.actor.uuid }],
  ]);

  // Her blow fells him. Only the GM has his injury roll and his figures.
  await villain.update({ x: 300 });
  await api(gm, "correctHp", villain.actor, 1);
  await player.target(villain);
  await player.dice([20, 19], [4, 4]);
  await api(player, "attack", await ann.item("dagger"));
  await player.target();
  expect(await textOf(gm.lastCard)).toContain("Injury roll. The blow from Ann (Dagger) left −3 HP");
  expect(await textOf(player.lastCard)).toMatch(/Vole is down/);
  expect(await textOf(player.lastCard)).not.toMatch(/−3|injury roll/i);
  await player.sidebar("combat");
  expect(await player.combatant("Vole").locator(".gz-badge").allInnerTexts()).toEqual(["Bleeding out"]);
  await api(gm, "lootSlain", [villain.actor]);
  expect((await villain.actor.source()).items).toEqual([]);
  await api(gm, "correctHp", villain.actor, 9);
  expect((await villain.actor.source()).items).toMatchObject([{ name: "Sword" }]);
  await gm.act((fight) => fight.delete().then(() => {}), combat);
  expect(await gm.run(() => game.journal.getName("The Chronicle").pages.contents[0].text.content)).toContain(
    "Ann fought Vole,",
  );

  // Once he is of the party, it does not meet him, and its sheet does not show his numbers.
  await party.update({ "system.members": [villain.actor.id] });
  const row = (await sheetOf(player, party, "company")).locator(`tr[data-actor="${villain.actor.uuid}"]`);
  expect(await textOf(row)).toMatch(/^Vole \? \? /);
  await gm.dice([2, 1, 2]);
  const met = await gm.act(async () => {
    const results = ["Vole", "1 wolf"].map((name, at) => ({ name, range: [at + 1, at + 1] }));
    const table = await RollTable.create({ name: "Lane", formula: "1d2", results });
    return (await game.system.api.rollEncounter(table)).system.foes.map(({ name }) => name);
  });
  expect(met).toEqual(["Wolf"]);

  // She cannot send away what has broken loose. What obeys joins her next fight, and both go when she is deleted.
  const summons = (name, creature, formula) => ({
    type: "power",
    name,
    system: { effects: [{ kind: "summon", on: "self", creature, formula, duration: "1", unit: "hours" }] },
  });
  const powers = await world.addItems(ann, summons("Toad", "familiar-toad", "6"), summons("Imp", "imp", "0"));
  for (const power of powers) await api(player, "usePower", power);
  const sheet = await sheetOf(player, ann);
  expect(await sheet.locator("[data-action=removeCondition]").count()).toBe(1);
  await gm.act(() => ChatMessage.create({ content: "[[/fight Vole and 1 wolf]]" }).then(() => {}));
  await gm.click(gm.lastCard.getByText("Fight: Vole, Wolf (1)"));
  const fighting = await gm.run(() => game.combat.turns.map(({ name }) => name).sort());
  expect(fighting).toEqual(["Ann", "Familiar Toad", "Vole", expect.stringContaining("Wolf")]);
  const summoned = () =>
    gm.run(() => canvas.scene.tokens.filter(({ flags }) => flags.grizzled?.summons).length);
  expect(await summoned()).toBe(2);
  await gm.act((actor) => actor.delete().then(() => {}), ann);
  expect(await summoned()).toBe(0);
});

test("an Undo brings a summoned creature back where and as it was, or leaves none behind", async () => {
  const { world, gm } = await openWorld();
  const effects = [
    { kind: "summon", on: "self", creature: "wolf", formula: "6", duration: "1", unit: "hours" },
  ];
  const ann = await world.createActor({
    type: "mage",
    items: [
      { from: "rations", system: { quantity: 9 } },
      { type: "power", name: "Call", system: { effects } },
    ],
  });
  await world.createToken(ann);
  const summoned = () => gm.run(() => canvas.scene.tokens.filter(({ flags }) => flags.grizzled?.summons));
  const system = { members: [ann.id], wandering: { byDay: 0, byNight: 0 } };
  await world.createActor({ type: "party", system });
  const travel = () => api(gm, "travel", { days: 1, terrain: "forest" });
  const undos = gm.page.locator('#chat .gz-card-journey [data-action="undoAll"]');
  await travel();
  await api(gm, "usePower", await ann.item("Call"));
  const [wolf] = await summoned();
  await wolf.update({ x: 700 });
  await api(gm, "correctHp", await wolf.get("actor"), 1);

  await travel();
  expect(await summoned()).toEqual([]);
  await gm.click(undos.last());
  expect([await wolf.get("x"), await wolf.get("actor.system.hp.value")]).toEqual([700, 1]);

  await travel();
  await gm.click(undos.first());
  await gm.press("Undo them all", gm.dialog);
  expect([await summoned(), await ann.get("system.conditions")]).toEqual([[], []]);
});
