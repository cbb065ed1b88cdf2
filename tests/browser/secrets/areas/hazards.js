import { api } from "../../support/play.js";

export const steps = [
  {
    name: "a hazard catches it, and strikes at it",
    cards: ["hazard"],
    async each({ gm, hero }, { actor }) {
      await api(gm, "hazard", { name: "Soot", save: "breath", damage: "1" }, { targets: [actor, hero] });
      await gm.dice([20, 1, 20]);
      await api(gm, "hazard", { name: "Pins", bonus: 0, damage: "1" }, { targets: [actor, hero] });
    },
  },
];
