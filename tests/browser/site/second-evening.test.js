import { describe, expect, test } from "vitest";
import { openWorld, VERSIONS } from "../support/index.js";
import { api, itemNames, sheetOf, textOf, useItem } from "../support/play.js";

const GOLD = 12;

describe.each(VERSIONS)("version %i", (version) => {
  test("a town's rumour leads to a site, whose villain is killed and whose book is copied", async () => {
    const { world, gm, player1: player } = await openWorld({ version, users: ["gm", "player1"] });
    const wandering = { byDay: 0, byNight: 0 };
    const party = await world.createActor({
      type: "party",
      name: "The party",
      system: { gathers: true, wandering },
    });
    const agnes = await world.createActor({
      type: "mage",
      name: "Agnes",
      owner: "player1",
      system: { hp: { value: 6, max: 6 }, money: { banked: 900 * GOLD } },
      items: [
        { from: "dagger", system: { equipped: true } },
        { from: "rations", system: { quantity: 9 } },
      ],
    });
    const town = await gm.act(async () => {
      const { journal } = await game.system.api.rollTown({ size: "village", seed: 2 });
      await journal.sheet.render(true);
      return { id: journal.id, name: journal.name, place: journal.flags.grizzled.town.places[0].name };
    });

    // The rumour is followed, and its site is made on arriving.
    const journalWith = (text) => gm.page.locator(".journal-sheet", { hasText: text });
    const rumours = journalWith("Rumours");
    await gm.press("The party arrives", rumours);
    await gm.click(rumours.locator("[data-gz-link=travel]").first());
    expect(await textOf(player.lastCard)).toContain(`Arrived at ${town.place}`);
    await gm.press(town.place, rumours);
    const preview = gm.page.locator("#gz-site");
    await gm.fill(preview.locator("[name=rooms]"), "6");
    await expect.poll(() => preview.locator("[data-room]").count()).toBe(6);
    await gm.press("Make it", preview);
    const site = journalWith("Who is here now");
    await gm.press("Take the party there", site);
    expect(await player.run(() => canvas.scene.name)).toBe(town.place);

    // Agnes finds the villain at his last hit point, and stabs him.
    await gm.click(site.locator('[data-gz-link=fight][data-gz-words*="Actor."]').first());
    await gm.closeWindows();
    const villain = await gm.act(async (hero) => {
      const { id, actor, x, y } = canvas.scene.tokens.find((token) => token.actor.system.stranger);
      await game.system.api.correctHp(actor, 1);
      await canvas.scene.tokens
        .find(({ actorId }) => actorId === hero.id)
        .update({ x, y }, { teleport: true });
      const spells = actor.items.filter(({ type, system }) => type === "spell" && system.powerLevel > 0);
      const book = actor.items.find(({ type, system }) => type === "gear" && system.spells.length);
      return { token: id, id: actor.id, book: book.name, spells: spells.map(({ name }) => name) };
    }, agnes);
    await player.act((id) => canvas.tokens.get(id).setTarget(true), villain.token);
    await player.dice([20, 19], [4, 3]);
    await useItem(player, agnes, "Dagger");
    await gm.click(gm.lastCard.locator(".gz-row button").first());
    expect(await gm.run((id) => game.actors.get(id).system.state, villain.id)).toBe("dead");

    await gm.act(async () => void (await game.combat.delete()));
    await gm.click(gm.chat.locator("[data-action=loot]"));
    await gm.press("Show the players", gm.lastCard);
    await player.closeWindows();
    await player.press(/^Take/, player.lastCard.locator("li", { hasText: villain.book }));

    // Back in the village, one of his spells becomes hers.
    await api(gm, "travel", { to: town.name });
    expect(await party.get("system.town")).toBe(town.id);
    await player.press("Learn a spell", await sheetOf(player, party, "town"));
    const copies = player.dialog.locator('optgroup[label="Copy from a spellbook"] option');
    expect(await copies.count()).toBe(villain.spells.length);
    const [spell] = villain.spells;
    await player.dialog
      .locator("select")
      .selectOption(await copies.filter({ hasText: spell }).getAttribute("value"));
    await player.press("Begin", player.dialog);
    expect(await itemNames(agnes, "spell")).not.toContain(spell);
    await gm.press("Stay for a week", await sheetOf(gm, party, "town"));
    await gm.fill(gm.dialog.locator("[name=days]"), "14");
    await gm.press("Stay", gm.dialog);
    expect(await textOf(player.lastCard)).toContain(`Agnes learns ${spell}`);
    expect(await itemNames(agnes, "spell")).toContain(spell);
  });
});
