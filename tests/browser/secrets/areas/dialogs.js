import { expect } from "vitest";
import { api, sheetOf, textOf, useItem } from "../../support/play.js";
import { DISGUISE } from "../table.js";

/** Opens a dialog that must name the disguised, with all of them targeted, and looks at it. */
async function lookAtDialog({ player, foes, look }, open) {
  await player.target(...foes.filter(({ isHidden }) => !isHidden).map(({ token }) => token));
  await open();
  expect(await textOf(player.dialog)).toContain(DISGUISE);
  await look();
  await player.closeWindows();
  await player.target();
}

export const steps = [
  {
    name: "the greeting is shown to everyone",
    cards: ["greeting"],
    once: ({ gm }) => gm.act(() => ChatMessage.create({ type: "greeting" })),
  },
  {
    name: "a player chooses who gets a thing, or money",
    async once(table) {
      const { player, hero } = table;
      for (const button of ["Give Torch", "Give money"])
        await lookAtDialog(table, async () => player.press(button, await sheetOf(player, hero, "gear")));
    },
  },
  {
    name: "a player is asked whom a potion is for, while foes and a rival are targeted",
    async once(table) {
      const { world, gm, player, hero, foes } = table;
      const rival = foes.find(({ isMonster }) => !isMonster).token;
      await rival.update({ disposition: -1 });
      await world.addItems(hero, "cure-light-wounds");
      const spell = await hero.item("cure-light-wounds");
      await api(gm, "makeScroll", spell, { actor: hero, form: "potion" });
      await lookAtDialog(table, () => useItem(player, hero, "Potion of Cure Light Wounds"));
      await rival.update({ disposition: 1 });
      await gm.act((actor) => {
        const added = actor.items.filter(({ name }) => name.includes("Cure Light Wounds"));
        return actor.deleteEmbeddedDocuments(
          "Item",
          added.map(({ id }) => id),
        );
      }, hero);
    },
  },
  {
    name: "a Detect Magic that was rolled blind is revealed from Foundry's own menu",
    cards: ["cast", "lore"],
    async once({ world, gm, player, hero }) {
      await world.addItems(hero, "detect-magic");
      const spell = await hero.item("detect-magic");
      await player.dice([20, 15]);
      await api(player, "cast", spell, { mode: "blind" });
      const lore = () => gm.run(() => game.messages.filter(({ type }) => type === "lore").length);
      expect(await lore()).toBe(0);
      await gm.act(() => game.messages.find(({ blind }) => blind).update({ whisper: [], blind: false }));
      expect(await lore()).toBe(1);
      await gm.act((item) => item.delete(), spell);
    },
  },
];
