import path from "node:path";
import { describe, expect, test } from "vitest";
import { readJson, ROOT } from "../../tools/project.js";
import { openWorld, VERSIONS } from "./support/index.js";

const SAVED = readJson(ROOT, path.join("tests/fixtures/world-1.json"));
const VERSION_KEY = "grizzled.dataVersion";
const COLLECTIONS = ["actors", "items", "scenes", "combats", "messages", "journal"];

const api = (client, name, ...args) =>
  client.act((action, ...given) => game.system.api[action](...given), name, ...args);

/** Runs in a page: each document as it has been loaded and cleaned, and the ids of any that could not be. */
function loaded(collections) {
  const held = collections.map((key) => [key, game[key].map((document) => document.toObject())]);
  return {
    ...Object.fromEntries(held),
    invalid: collections.flatMap((key) => [...game[key].invalidDocumentIds]),
  };
}

/** `books` became `history`, which upgrade.test.js follows. */
function kept(system) {
  return (
    system &&
    Object.fromEntries(Object.entries(system).filter(([key]) => !["books", "history"].includes(key)))
  );
}

/** What the models own. Foundry itself reshapes an Active Effect between its versions. */
function ours({ _id, name, type, system, flags = {}, items, combatants, tokens, delta }) {
  const parts = { items, combatants, tokens };
  const inner = Object.entries(parts).flatMap(([key, list]) => (list ? [[key, list.map(ours)]] : []));
  return {
    _id,
    name,
    type,
    system: kept(system),
    flags,
    delta: kept(delta?.system),
    ...Object.fromEntries(inner),
  };
}
const oursIn = (world) => COLLECTIONS.map((key) => world[key].map(ours));

describe.each(VERSIONS)("stored data, version %i", (version) => {
  test("the saved world opens whole, twice over, and play goes on", async () => {
    // Without a GM nothing is due, so this is the world exactly as it was left.
    const first = await openWorld({ version, saved: SAVED, users: ["player1"] });
    const asLoaded = await first.player1.run(loaded, COLLECTIONS);
    expect(asLoaded.invalid).toEqual([]);
    // A later release may add fields. It may not lose or change one.
    expect(oursIn(asLoaded)).toMatchObject(oursIn(SAVED));
    expect(first.writes).toEqual([]);

    // The GM's coming marks their tab as the writer, records the data version, answers the request that was waiting, notes a token's light, and touches nothing else.
    await first.join("gm");
    const touched = first.writes.map(({ action, type, key }) => `${action} ${type ?? key}`);
    expect(touched).toEqual([
      "update User",
      `setting ${VERSION_KEY}`,
      "create ChatMessage",
      "update Actor",
      "create ChatMessage",
      "delete ChatMessage",
      "update Token",
    ]);
    const resaved = await first.dump();
    for (const client of first.clients) await client.leave();

    const { world, gm } = await openWorld({ version, saved: resaved });
    expect({ ...(await world.dump()), users: [] }).toEqual({ ...resaved, users: [] });
    const [col, ambrose, agnes, hob] = await gm.run(() =>
      ["fighter", "mage", "cleric", "specialist"].map((type) =>
        game.actors.find((actor) => actor.type === type),
      ),
    );
    const foes = await gm.run(() =>
      game.scenes.active.tokens.filter((token) => !token.actorLink).map(({ actor }) => actor),
    );
    const hpOf = (...actors) => Promise.all(actors.map((actor) => actor.get("system.hp.value")));
    expect(await hpOf(col, ambrose, agnes, hob, ...foes)).toEqual([11, 4, 3, -3, 6, 0, 9]);
    expect(await (await ambrose.item("charm-person")).get("system.lost")).toBe(true);
    expect(await agnes.get("system.light")).toBeGreaterThan(0);

    const cards = resaved.messages.filter(({ type }) => type !== "base");
    for (const { _id, type } of cards)
      expect(await gm.card({ id: _id }).locator(".gz-card").count(), `the ${type} card`).toBe(1);
    expect(await gm.chat.locator('[data-fact="chance"]').innerText()).toMatch(/^\d+%$/);
    const drawn = await gm.act(async (tokenActors) => {
      const actors = [...game.actors, ...tokenActors];
      const types = new Set();
      for (const { sheet, type } of [
        ...actors,
        ...game.items,
        ...game.actors.contents.flatMap(({ items }) => items.contents),
      ]) {
        if ((await sheet.render({ force: true })).rendered) types.add(type);
        await sheet.close();
      }
      return types.size;
    }, foes);
    expect(drawn).toBe(15);
    expect({ ...(await world.dump()), users: [] }).toEqual({ ...resaved, users: [] });

    await gm.press("Next Round", await gm.sidebar("combat"));
    expect(await hpOf(hob)).toEqual([-4]);
    await gm.click(gm.chat.locator('[data-action="rollSeverity"]'));
    expect([await hob.get("system.pending"), (await hob.get("system.scars")).length]).toEqual([[], 1]);
    await api(gm, "undo", hob, await hob.get("system.journal.0.id"));
    await api(gm, "undo", col);
    await gm.click(gm.chat.locator('[data-action="undoRow"]').first());
    await gm.click(gm.chat.locator('.gz-card-attack [data-action="apply"].gz-primary').last());
    expect(await hpOf(hob, col, ...foes)).toEqual([6, 14, 9, 0, 7]);
    expect([await hob.get("system.state"), await hob.get("system.scars")]).toEqual(["up", []]);
  });

  test("a new world is stamped by a GM, and a newer one warns everyone and keeps its stamp", async () => {
    const fresh = await openWorld({ version, users: ["player1"] });
    expect((await fresh.dump()).settings[VERSION_KEY]).toBeUndefined();
    await fresh.join("gm");
    expect((await fresh.dump()).settings[VERSION_KEY]).toBe(2);
    expect(await fresh.gm.notifications()).toEqual([]);
    for (const client of fresh.clients) await client.leave();

    const newer = await openWorld({
      version,
      saved: { settings: { [VERSION_KEY]: 3 } },
      users: ["gm", "player1"],
    });
    // An ordinary notice that came later has gone, and the warning has not.
    await newer.gm.run(() => void ui.notifications.info("Passing", { console: false }));
    await newer.gm.page.getByText("Passing").waitFor({ state: "detached" });
    for (const { page } of newer.clients)
      expect(await page.locator("#notifications").innerText()).toMatch(/newer Grizzled \(data version 3\)/);
    expect((await newer.dump()).settings[VERSION_KEY]).toBe(3);
  });
});
