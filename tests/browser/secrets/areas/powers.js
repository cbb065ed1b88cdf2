import { api } from "../../support/play.js";
import { MARKER } from "../table.js";

const GAZE = {
  type: "power",
  name: `${MARKER}'s gaze`,
  system: {
    description: `<p>The ${MARKER} opens its eye.</p>`,
    area: `All who see the ${MARKER}`,
    recharge: { duration: "1" },
    effects: [{ kind: "condition", status: "hindered", duration: "1" }],
  },
};

export const steps = [
  {
    name: "it uses a power, and turns a blow",
    cards: ["cast", "attack"],
    async each({ world, gm, player, hero }, { actor, isMonster }) {
      if (!isMonster) return;
      await world.addItems(actor, GAZE);
      await api(gm, "usePower", await actor.item(GAZE.name), { targets: [hero] });
      await gm.act(() => game.system.api.applyRow(game.messages.contents.at(-1), 0));
      await actor.update({ "system.defences": [{ target: "only.silver", value: 1 }] });
      await player.dice([20, 19]);
      await api(player, "attack", await hero.item("dagger"), { target: actor });
      await gm.act(() => game.system.api.applyRow(game.messages.contents.at(-1), 0));
      await actor.update({ "system.defences": [] });
    },
  },
];
