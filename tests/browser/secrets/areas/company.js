import { api } from "../../support/play.js";
import { MARKER } from "../table.js";

export const steps = [
  {
    name: "the party's sheet lists it, and people are hired and tested",
    cards: ["applicants", "loyalty"],
    async once({ world, gm, player, hero, foes, look }) {
      const members = foes.filter(({ isMonster }) => !isMonster).map(({ actor }) => actor.id);
      const party = await world.createActor({ type: "party", name: "The party", system: { members } });
      const hireling = await world.createActor({
        from: "linkboy",
        owner: "player1",
        system: { master: hero.id, notes: `<p>${MARKER}</p>` },
      });
      const sheet = await gm.openSheet(party);
      await gm.click(sheet.getByRole("tab", { name: "Hirelings" }));
      await gm.press("Roll up applicants", sheet);
      await gm.click((await gm.openSheet(hireling)).locator('[data-action="testLoyalty"]'));
      await api(player, "openParty");
      await player.openSheet(hireling);
      await look();
      await gm.act((...actors) => Promise.all(actors.map((actor) => actor.delete())), party, hireling);
    },
  },
];
