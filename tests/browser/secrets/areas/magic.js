import { api } from "../../support/play.js";

export const steps = [
  {
    name: "it casts, is cast at, and regains a spell",
    cards: ["cast", "notice"],
    // Nobody studies during a fight.
    once: ({ combat }) => combat.update({ round: 0 }),
    async each({ gm, player, hero }, { actor }) {
      const spell = await actor.item("elf-shot");
      await gm.dice([20, 19]);
      await api(gm, "cast", spell, { targets: [hero] });
      await player.dice([20, 19]);
      await api(player, "cast", await hero.item("elf-shot"), { targets: [actor] });
      await spell.update({ "system.lost": true });
      await api(gm, "regainSpell", spell);
    },
  },
];
