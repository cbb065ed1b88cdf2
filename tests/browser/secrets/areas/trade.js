import { api } from "../../support/play.js";

export const steps = [
  {
    name: "gifts pass both ways, or are refused",
    cards: ["notice"],
    async each({ gm, player, hero }, { actor }) {
      await api(player, "giveMoney", hero, actor, "1 gp");
      await api(player, "handOver", await hero.item("torch"), actor, 1);
      await api(gm, "handOver", await actor.item("torch"), hero, 1);
    },
  },
  {
    name: "its torch burns out",
    cards: ["notice"],
    async once({ gm, foes }) {
      for (const { actor } of foes) await api(gm, "toggleLight", await actor.item("torch"));
      await gm.act(() => game.time.advance(4 * 3600));
    },
  },
  {
    name: "it shops, and is shopped for",
    cards: ["offer", "receipt"],
    async once({ gm, player, hero, foes }) {
      const offer = await gm.act(() => game.system.api.showOffer("shop", { free: true }));
      for (const { actor, isMonster } of foes) {
        await api(player, "buy", offer, "torch", hero, { receiver: actor });
        if (!isMonster) await api(gm, "buy", offer, "torch", actor);
      }
      await player.click(player.card(offer).getByRole("button").first());
    },
  },
];
