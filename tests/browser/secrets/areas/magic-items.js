import { magicianWith } from "../../support/magician.js";
import { api, sheetOf } from "../../support/play.js";
import { MARKER, MARKER_IMG } from "../table.js";

const glow = { kind: "condition", status: "enchanted", on: "self", label: MARKER, duration: "1" };

function secret(type, name, system = {}) {
  const look = { name, img: "systems/grizzled/icons/swap-bag.svg", text: "Plain enough.", price: 12 };
  const modifiers = [{ target: "ac", value: 1 }];
  const magic = { look, power: { text: MARKER, effects: [glow] }, toll: [{ ...glow, status: "hindered" }] };
  const own = {
    key: MARKER,
    description: MARKER,
    price: 24_000,
    magical: true,
    equipped: true,
    modifiers,
    magic,
  };
  return { type, name: `${MARKER} ${type}`, img: MARKER_IMG, system: { ...own, ...system } };
}

const THINGS = [
  secret("gear", "Dull ring"),
  secret("weapon", "Dull knife", { damage: "1d4", effects: [glow] }),
  secret("scroll", "Dull phial", { range: MARKER, tiers: { success: { text: MARKER, effects: [glow] } } }),
];

/** Calls the API with the hero's item of that name. */
function withItem(client, hero, name, call, ...rest) {
  const run = async (actor, wanted, action, ...given) => {
    await game.system.api[action](actor.items.getName(wanted), ...given);
  };
  return client.act(run, hero, name, call, ...rest);
}

export const steps = [
  {
    name: "unidentified things are read, used, detected, handed over and sold",
    cards: ["cast", "attack", "lore", "receipt", "notice"],
    async once({ world, gm, player, hero, foes, look }) {
      await world.addItems(hero, ...THINGS);
      await player.act(async (actor) => {
        const things = actor.items.filter(({ name }) => name.startsWith("Dull"));
        for (const { sheet } of things) await sheet.render({ force: true });
        Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid: things[0].uuid }, 1);
      }, hero);
      await look();
      await withItem(player, hero, "Dull ring", "useItemPower");
      await withItem(player, hero, "Dull knife", "attack");
      await withItem(player, hero, "Dull phial", "useScroll");
      await sheetOf(player, hero);
      await look();

      const magician = await magicianWith(gm, "service-detect-magic");
      await hero.update({ "system.money.carried": 1200 });
      await api(player, "buy", magician, "service-detect-magic", hero);
      await withItem(player, hero, "Dull knife", "handOver", foes[0].actor);

      const ownership = { default: 3 };
      const party = await world.createActor({
        type: "party",
        name: "The party",
        ownership,
      });
      await withItem(player, hero, "Dull ring", "handOver", party);
      await player.openSheet(party);
      await look();
      await gm.act((actor) => actor.delete(), party);

      const ware = await gm.act((data) => Item.implementation.create(data), THINGS[0]);
      const shop = await gm.act(() =>
        game.system.api.showOffer("shop", { free: true, shelves: ["This world’s items"] }),
      );
      await api(player, "buy", shop, "Dull ring", hero);
      await player.click(player.card(shop).getByRole("button").first());
      await look();
      await gm.act(
        async (item, actor) => {
          await item.delete();
          for (const thing of actor.items.filter(({ name }) => name.startsWith("Dull"))) await thing.delete();
        },
        ware,
        hero,
      );
    },
  },
];
