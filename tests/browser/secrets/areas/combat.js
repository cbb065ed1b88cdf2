import { expect } from "vitest";
import { api, sheetOf, textOf, useItem } from "../../support/play.js";
import { DISGUISE } from "../table.js";

export const steps = [
  {
    name: "a fight begins",
    cards: ["initiative", "notice"],
    async once({ gm, player, combat }) {
      await player.sidebar("combat");
      await api(gm, "startFight", combat, { party: "aware", foes: "aware" });
      expect(await textOf(player.lastCard)).toContain(`${DISGUISE} ×2`);
      expect(await player.tracker.locator("[data-combatant-id]").count()).toBe(4);
      await player.sidebar("chat");
      await api(gm, "damage", await gm.run((fight) => fight.combatant.actor, combat), 1);
    },
  },
  {
    name: "it bites, in the open and in private",
    cards: ["attack"],
    async each({ gm, player, hero, look }, { actor }) {
      for (const mode of ["public", "gm"]) {
        await gm.dice([20, 19]);
        await api(gm, "attack", await actor.item("dagger"), { target: hero, mode });
        await gm.act(
          (own) =>
            game.system.api.applyRow(
              game.messages.contents.findLast((each) => each.type === "attack"),
              0,
              own,
            ),
          {},
        );
      }
      expect(await textOf(await sheetOf(player, hero))).toContain("Strange venom");
      await look();
      await sheetOf(player, hero, "body");
    },
  },
  {
    name: "it is attacked, through the dialog",
    cards: ["attack"],
    async each({ player, hero, look }, { token, actor, isHidden }) {
      await player.dice([20, 19]);
      if (isHidden) return api(player, "attack", await hero.item("dagger"), { target: actor });
      await player.target(token);
      await useItem(player, hero, "Dagger", { shift: true });
      expect(await textOf(player.dialog)).toContain(DISGUISE);
      await look();
      await player.press("Attack", player.dialog);
      await player.target();
    },
  },
  {
    name: "it saves, and tests its morale",
    cards: ["check"],
    async each({ gm }, { actor, isMonster }) {
      for (const mode of ["public", "gm", "blind"]) await api(gm, "rollSave", actor, "magic", { mode });
      if (isMonster) await api(gm, "rollMorale", actor);
    },
  },
];
