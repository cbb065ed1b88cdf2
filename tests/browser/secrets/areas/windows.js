import { expect } from "vitest";
import { api, textOf } from "../../support/play.js";
import { DISGUISE } from "../table.js";

export const steps = [
  {
    name: "a disguised token's limited sheet",
    async once({ gm, player, look, foes: [{ token, actor }] }) {
      const allow = (level) =>
        gm.act((placed, to) => placed.actor.update({ "ownership.default": to }), token, level);
      await allow(1);
      expect(await textOf(await player.openSheet(actor))).toContain(DISGUISE);
      await look();
      await player.closeWindows();
      await allow(0);
    },
  },
  {
    name: "a rename reaches the token's name, unless that is a disguise",
    async once({ world }) {
      const actor = await world.createActor({ type: "monster", name: "Monster" });
      await actor.update({ name: "Miller" });
      expect(await actor.get("prototypeToken.name")).toBe("Miller");
      await actor.update({ "prototypeToken.name": DISGUISE });
      await actor.update({ name: "Werewolf" });
      expect(await actor.get("prototypeToken.name")).toBe(DISGUISE);
    },
  },
  {
    name: "the fight ends",
    cards: ["spoils"],
    async once({ world, gm, heroToken, foes }) {
      const dead = await world.createToken(await gm.run((token) => token.baseActor, foes[0].token), {
        name: DISGUISE,
        hidden: true,
      });
      await api(gm, "damage", dead.actor, 9999);
      const combat = await world.createCombat(heroToken, dead);
      await combat.update({ round: 1 });
      await gm.act((fight) => fight.delete(), combat);
    },
  },
];
