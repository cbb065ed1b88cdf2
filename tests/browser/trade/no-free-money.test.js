/* global standIn */
import { expect, test } from "vitest";
import { openWorld } from "../support/index.js";

/** Runs in the GM's page. Plays random steps, and gives what each left in the world. */
async function play(seed, steps, people) {
  const { api } = game.system;
  const pick = (list) => list[Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * list.length)];
  const sum = (list, figure) => list.reduce((total, each) => total + figure(each), 0);
  const cards = (type) => game.messages.filter((message) => message.type === type);
  const holders = () => game.actors.filter(({ type }) => type !== "hoard");
  const anyItem = () => pick(holders().flatMap(({ items }) => items.contents));
  const some = (item) => pick([1, 1, 2, item.system.quantity]);
  const undoable = () =>
    cards("notice").filter(({ system }) => system.reversal.steps.length && !system.reversal.isUndone);

  const shops = [];
  for (const terms of [{}, { percent: -40 }, { percent: -51 }, { percent: -90 }, { free: true }])
    shops.push(await api.showOffer("shop", { shelves: ["light"], ...terms }));
  const garnet = await fromUuid((await standIn.findInPacks("garnet")).uuid);
  const ware = {
    ...shops[0].system.toObject().wares[0],
    uuid: garnet.uuid,
    key: "garnet",
    name: "Garnet",
    price: 180,
  };
  for (const shop of shops) await shop.update({ "system.wares": [...shop.system.toObject().wares, ware] });
  const hoards = [await api.rollHoard(20), await api.rollHoard(24), await api.rollHoard(22)];
  await api.takeFromHoard(hoards[0], people[0], { thing: "coin", count: 1 });

  const moves = {
    buy: () =>
      api.buy(pick(shops), pick(["torch", "lantern", "garnet"]), pick(people), { count: pick([1, 3]) }),
    sell: (item) => item && api.sell(item, some(item)),
    give: (item) => item && api.handOver(item, pick(holders()), some(item)),
    pay: () => api.giveMoney(pick(holders()), pick(holders()), "30"),
    refund: (_item, receipt = pick(cards("receipt").slice(-3))) => receipt && api.refund(receipt),
    undo: (_item, card = pick(undoable().slice(-4))) => card && api.undoCard(card),
    take(_item, hoard = pick(hoards)) {
      const thing = pick(["coin", ...hoard.system.things.map(({ id }) => id)]);
      return api.takeFromHoard(hoard, pick(holders()), { thing, count: thing === "coin" ? 25 : 1 });
    },
    safety: () => api.reachSafety(),
  };

  // Reckoned from the rules, and not by the system's own pricing.
  const resale = ({ type, system }) =>
    Math.min(system.price / (type === "valuable" ? 1 : 2), system.paid ?? Infinity);
  const inHoards = () =>
    sum(
      game.actors.filter(({ type }) => type === "hoard"),
      ({ system, items }) =>
        system.coin + sum(items.contents, ({ system }) => system.quantity * system.price),
    );
  const figures = () => ({
    wealth:
      inHoards() +
      sum(
        holders(),
        ({ system, items }) =>
          system.money.carried + sum(items.contents, (item) => resale(item) * item.system.quantity),
      ),
    earned:
      inHoards() +
      12 * sum(people, ({ system }) => system.xp) +
      sum(Object.values(game.settings.get("grizzled", "finds")), ({ pence }) => pence),
  });
  const state = () => JSON.stringify([holders(), game.messages.size]);

  const log = [{ move: "start", ...figures() }];
  for (let step = 0; step < steps; step++) {
    const move = pick([...Object.keys(moves), "buy", "sell", "undo", "take"]);
    const before = state();
    await moves[move](anyItem());
    if (state() !== before) log.push({ move, ...figures() });
  }
  return log;
}

test("no round of buying, selling, giving, refunding and undoing makes money or XP", async () => {
  const { world, gm } = await openWorld({ users: ["gm"], delay: 0 });
  const people = [];
  for (const name of ["Col", "Hob"])
    people.push(await world.createActor({ name, type: "fighter", system: { money: { carried: 3000 } } }));
  await gm.hide();
  const [start, ...log] = await gm.act(play, Number(process.env.ECONOMY_SEED ?? 1648), 160, people);

  expect(new Set(log.map(({ move }) => move)).size).toBe(8);
  // Wealth counts all that could still be sold or taken, and XP all that could still be shared.
  expect(log.filter(({ wealth, earned }) => wealth > start.wealth || earned > start.earned)).toEqual([]);
  const gains = log.filter(
    ({ move, wealth }, at) => !["refund", "undo"].includes(move) && wealth > (log[at - 1] ?? start).wealth,
  );
  expect(gains).toEqual([]);
});
