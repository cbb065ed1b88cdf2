import { api } from "../../support/play.js";

export const steps = [
  {
    name: "its group attacks, with a critical, and it is all applied",
    cards: ["groupAttack"],
    async each({ gm, hero, look }, { actor, isMonster }) {
      if (!isMonster) return;
      for (const mode of ["public", "gm"]) {
        await gm.dice([20, 20], [100, 1]);
        await api(gm, "groupAttack", actor, { targets: [hero], members: [actor], weapon: "dagger", mode });
        await gm.press("Apply it all", gm.lastCard);
        await look();
        await api(gm, "undo", hero);
      }
    },
  },
];
