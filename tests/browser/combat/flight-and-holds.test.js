import { describe, expect, test } from "vitest";
import { expectAccessible } from "../support/axe.js";
import { openWorld, VERSIONS } from "../support/index.js";
import { api, beginCombat, sheetOf, statusesOf, textOf, tracker } from "../support/play.js";
import { chronicleOf } from "../years/read.js";

const SHOTS = process.env.SCREENS;
const hp = (value, max = 20) => ({ hp: { value, max } });
const namesInTracker = (client) => client.run(() => game.combat?.turns.map(({ name }) => name) ?? null);
const flightCard = (client) => client.chat.locator(".gz-card-flight").last();
const fatesOn = async (client) =>
  (await flightCard(client).locator(".gz-runner > p").allTextContents()).map((each) => each.trim());

describe.each(VERSIONS)("flight and holds, version %i", (version) => {
  async function open(foes) {
    const { world, gm, player1 } = await openWorld({ version, users: ["gm", "player1"], hitsApply: true });
    const person = async (name, row, system, items = []) => {
      const actor = await world.createActor({ name, type: "fighter", owner: "player1", system, items });
      return [actor, await world.createToken(actor, { column: 2, row })];
    };
    const kit = ["sack", "rations", "burning-oil", { from: "sword", system: { equipped: true } }, "dagger"];
    const [col, colToken] = await person("Col", 2, { ...hp(20), money: { carried: 240 } }, kit);
    const [wat, watToken] = await person("Wat", 6, hp(20));
    const tokens = [];
    const monster = await world.createActor({ from: foes.from });
    for (const [name, column, row] of foes.at)
      tokens.push(await world.createToken(monster, { name, column, row }));
    const combat = await beginCombat(world, colToken, watToken, ...tokens);
    return { world, gm, player1, col, wat, colToken, tokens, combat };
  }

  test("a flight costs a blow and a sack, ends the combat, and is undone whole", async () => {
    const at = [
      ["Wolf A", 3, 2],
      ["Wolf B", 9, 9],
      ["Wolf C", 9, 8],
    ];
    const { gm, player1, col, wat, tokens, combat } = await open({ from: "wolf", at });
    await col.update({
      "system.conditions": [{ id: "din", status: "deafened", combat: combat.id, round: 5 }],
    });
    const sack = await col.item("sack");
    await (await col.item("rations")).update({ "system.container": sack.id });
    await api(gm, "damage", tokens[2].actor, 99);
    await api(gm, "correctHp", wat, 0);
    expect(await (await player1.sidebar("combat")).getByText("Run for it").count()).toBe(0);

    await gm.dice([20, 19], [6, 3], [20, 10, 10, 10]);
    await tracker(gm, "Run for it");
    if (SHOTS) await gm.screenshot(`${SHOTS}/tracker.png`);
    await tracker(gm, "Run for it");
    expect(await gm.notifications()).toEqual([expect.stringContaining("A flight is under way")]);
    await Promise.all([gm.sidebar("chat"), player1.sidebar("chat")]);
    expect(await fatesOn(player1)).toEqual(["Col Caught", "Wat Caught, carried by Col"]);
    expect(await flightCard(player1).locator(".gz-runner button").allTextContents()).toEqual([
      ...["Drop Sack", "Drop Rations", "Drop Burning Oil", "Drop 10 gold", "Leave Wat"],
    ]);
    expect(await textOf(flightCard(player1))).not.toContain("The pursuers");
    await expectAccessible(gm, ".gz-card-flight");
    if (SHOTS) await gm.screenshot(`${SHOTS}/flight-gm.png`, flightCard(gm));

    await gm.press("Apply it all", flightCard(gm));
    expect(await col.get("system.hp.value")).toBeLessThan(20);
    await gm.dice([6, 6, 6]);
    await player1.press("Drop Sack", flightCard(player1));
    expect(await sack.get("system.dropped")).toBe(true);
    expect(await fatesOn(player1)).toEqual(["Col Away", "Wat Away, carried by Col"]);
    expect(await textOf(flightCard(player1))).toContain("Col drops Sack. Stopping to eat: Wolf ×2.");
    await gm.press("End the combat", flightCard(gm));
    expect([await namesInTracker(gm), await gm.chat.locator(".gz-card-spoils").count()]).toEqual([null, 1]);
    expect(await statusesOf(gm, col)).toEqual([]);
    if (SHOTS) await player1.screenshot(`${SHOTS}/flight-player.png`, flightCard(player1));

    await gm.press("Undo", flightCard(gm).locator("> .gz-buttons"));
    await gm.press("Undo them all", gm.dialog);
    expect(await namesInTracker(gm)).toEqual(["Col", "Wat", "Wolf A", "Wolf B", "Wolf C"]);
    expect([await sack.get("system.dropped"), await col.get("system.hp.value")]).toEqual([false, 20]);
    expect(await gm.chat.locator(".gz-card-spoils").count()).toBe(0);
    expect(await statusesOf(gm, col)).toEqual(["deafened"]);

    // Wat is up again and gets away. Col does not, and Wat keeps a share of the XP.
    await api(gm, "correctHp", wat, 20);
    await gm.dice([20, 2, 10, 1, 20]);
    await tracker(gm, "Run for it");
    await gm.sidebar("chat");
    await gm.press("The rest fight on", flightCard(gm));
    expect(await namesInTracker(gm)).toEqual(["Col", "Wolf A", "Wolf B", "Wolf C"]);
    expect(await col.get("system.acted.count")).toBe(1);

    for (const { actor } of tokens.slice(0, 2))
      await gm.act((own) => own.toggleStatusEffect("routed"), actor);
    await gm.dice([20, 19], [8, 8], [20, 1, 20, 20]);
    await tokens[0].actor.update({ "system.hp.value": 1 });
    await tracker(gm, "Give chase");
    await gm.sidebar("chat");
    expect(await fatesOn(gm)).toEqual(["Wolf A Dead", "Wolf B Away"]);
    await gm.press("End the combat", flightCard(gm));
    expect(await textOf(gm.chat.locator(".gz-card-spoils"))).toMatch(/Wolf A.*Wolf B.*Wolf C.*Col, Wat/);
    expect(await chronicleOf(player1)).toEqual([
      "March 1633",
      "1 March. Col and Wat fought Wolf A, Wolf B, and Wolf C, and put them to flight.",
    ]);
  });

  test("ending a flight asks about the dying, and one that is left unsettled lapses", async () => {
    const { gm, player1, wat, combat } = await open({ from: "zombie", at: [["Zombie", 9, 9]] });
    await api(gm, "damage", wat, 21);
    const run = async () => {
      await gm.dice([20, 1, 20, 20]);
      await api(gm, "flee", combat);
    };
    await run();
    await gm.act((fight) => fight.nextRound().then(() => {}), combat);
    expect(await textOf(flightCard(gm))).toContain("The fight went on before this was settled.");
    await run();
    expect(await fatesOn(player1)).toEqual(["Col Away", "Wat Away, carried by Col"]);
    await gm.press("End the combat", flightCard(gm));
    await gm.click(gm.dialog.locator("[data-action=stabilise]"));
    expect([await namesInTracker(gm), await wat.get("system.state")]).toEqual([null, "stable"]);
  });

  test("a crocodile holds on, a man wrestles, and a link parleys", async () => {
    const { gm, player1, col, colToken, tokens } = await open({
      from: "crocodile",
      at: [["Crocodile", 3, 2]],
    });
    const crocodile = tokens[0].actor;
    const roll = await crocodile.item("Death Roll");
    await api(gm, "usePower", roll, { targets: [col] });
    expect(await gm.notifications()).toEqual([
      expect.stringContaining("only on someone whom Crocodile has hold of"),
    ]);

    await gm.dice([20, 19], [6, 1, 1], [20, 1]);
    await api(gm, "attack", await crocodile.item("Jaws"), { target: col });
    await gm.click(gm.lastCard.locator(".gz-primary"));
    expect(await statusesOf(gm, col)).toEqual(["gripped"]);
    await api(gm, "usePower", roll);
    expect(await textOf(gm.lastCard.locator(".gz-row"))).toContain("Col:");
    const bar = (await player1.sidebar("combat")).locator(".gz-attacks");
    expect(await bar.locator("button").allInnerTexts()).toEqual(["Break free", "Bare hands", "Dagger"]);
    await api(player1, "attack", await col.item("sword"), { target: crocodile });
    expect(await player1.notifications()).toEqual([expect.stringContaining("Col is in a hold")]);
    await player1.dice([20, 20, 1]);
    await player1.press("Break free", bar);
    expect(await statusesOf(gm, col)).toEqual([]);

    await player1.sidebar("chat");
    await player1.target(tokens[0]);
    const moves = (await sheetOf(player1, col)).locator(".gz-body-moves");
    await player1.dice([20, 19], [2, 2]);
    await player1.press("Bare hands", moves);
    expect(await crocodile.get("system.hp.value")).toBe(20);
    await player1.click(moves.getByText("Wrestle"), { modifiers: ["Shift"] });
    await player1.dialog.locator("[name=helpers]").fill("2");
    await player1.dice([20, 12, 10]);
    await player1.press("Wrestle", player1.dialog);
    expect(await statusesOf(gm, crocodile)).toEqual(["gripped"]);
    expect(await textOf(player1.lastCard)).not.toContain("against 15");
    if (SHOTS) await player1.screenshot(`${SHOTS}/wrestle.png`);
    await player1.press("Let go", moves);
    expect(await statusesOf(gm, crocodile)).toEqual([]);

    await player1.dice([20, 1, 20]);
    await player1.press("Wrestle", moves);
    await gm.click(gm.lastCard.locator(".gz-primary"));
    expect(await statusesOf(gm, col)).toEqual(["gripped"]);
    await api(gm, "damage", crocodile, 99);
    expect(await statusesOf(gm, col)).toEqual([]);
    await gm.click(gm.chat.filter({ hasText: "99" }).last().getByRole("button", { name: "Undo" }).first());
    expect(await statusesOf(gm, col)).toEqual(["gripped"]);
    // A holder who is brought back in play has still let go.
    await api(gm, "damage", crocodile, 99);
    await api(gm, "correctHp", crocodile, 20);
    expect([await crocodile.get("system.state"), await statusesOf(gm, col)]).toEqual(["up", []]);

    await col.update({ "system.scores.cha": 16 });
    await gm.act(() => ChatMessage.create({ content: "[[/parley -1]]" }));
    await gm.select(colToken);
    await gm.dice([6, 4, 4]);
    await gm.click(gm.chat.getByText("Parley −1"));
    expect(await textOf(gm.lastCard)).toMatch(/Reaction to Col.*Talkative.*CHA \+2/);
  });
});
