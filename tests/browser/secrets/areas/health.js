import { expect } from "vitest";
import { api, sheetOf, textOf } from "../../support/play.js";

export const steps = [
  {
    name: "it is hurt and cured, and a player is refused",
    cards: ["notice"],
    async each({ gm, player, hero }, { actor }) {
      await api(gm, "damage", actor, 3);
      await api(player, "heal", actor, 1);
      await api(player, "damage", actor, 1);
      await api(player, "firstAid", hero, actor);
    },
  },
  {
    name: "a cure does not tell what a monster lacked",
    cards: ["notice"],
    async once({ gm, player, hero, foes: [{ actor }] }) {
      await actor.update({ "system.hp.value": 500 - 137 });
      const rows = [{ effects: [{ kind: "heal", amount: 400 }] }];
      const card = await gm.act(
        ({ uuid }, list) => ChatMessage.create({ type: "cast", system: { actor: uuid, rows: list } }),
        hero,
        rows,
      );
      await gm.act(
        (message, patient) => game.system.api.applyRow(message, 0, { targets: [patient] }),
        card,
        actor,
      );
      expect(await textOf(gm.lastCard)).toContain("Regains 137 HP");
      expect(await textOf(player.lastCard)).toContain("Pilgrim is healed.");
      expect(await player.lastCard.innerHTML()).not.toContain("137 HP");
    },
  },
  {
    name: "it fells a character by a private roll, whose player is told",
    cards: ["injury"],
    async each({ world, gm, player, look }, { actor, kind }) {
      const name = `Wat ${kind}`;
      const victim = await world.createActor({
        type: "fighter",
        name,
        owner: "player1",
        system: { hp: { value: 1, max: 8 } },
      });
      await gm.dice([20, 19], [4, 4]);
      const card = await gm.act(
        (weapon, target) => game.system.api.attack(weapon, { target, mode: "gm" }),
        await actor.item("dagger"),
        victim,
      );
      await api(gm, "applyRow", card, 0);
      expect(await textOf(player.lastCard)).toContain(`${name} is down`);
      await sheetOf(player, victim);
      await look();
      await api(gm, "ruleOn", victim, "kill");
      await sheetOf(player, victim, "body");
    },
  },
];
