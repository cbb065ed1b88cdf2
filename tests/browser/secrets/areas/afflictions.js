import { expect } from "vitest";
import { api, sheetOf } from "../../support/play.js";
import { MARKER, MARKER_IMG } from "../table.js";

export const steps = [
  {
    name: "a character catches a disease that has not shown, and is cured of it",
    cards: ["notice"],
    async once({ gm, player, hero, look }) {
      const system = { signs: MARKER, delay: { duration: "9" }, modifiers: [{ target: "ac", value: -1 }] };
      const data = { type: "disease", name: MARKER, img: MARKER_IMG, system };
      const [source] = await gm.act(
        (actor, item) => actor.createEmbeddedDocuments("Item", [item]),
        await gm.run(() => game.actors.find(({ type }) => type === "monster")),
        data,
      );
      const apply = async (effect) => {
        const system = { rows: [{ target: hero.uuid, effects: [effect] }] };
        await api(
          gm,
          "applyRow",
          await gm.act((card) => ChatMessage.create(card), { type: "notice", system }),
          0,
        );
        for (const tab of ["fight", "body"]) await sheetOf(player, hero, tab);
        await look();
        expect(await player.page.locator("body").innerText()).not.toContain("Hidden affliction");
        expect(await player.run((actor) => actor.statuses.has("diseased"), hero)).toBe(false);
      };
      await apply({ kind: "inflict", affliction: source.uuid, onSave: "negates" });
      expect(await hero.item(MARKER).then((item) => item.get("system.shown"))).toBe(false);
      await api(player, "openParty");
      await look();
      await apply({ kind: "end", status: "diseased" });
      await api(gm, "undo", hero);
      await api(gm, "undo", hero);
      await gm.act((item) => item.delete(), source);
    },
  },
];
