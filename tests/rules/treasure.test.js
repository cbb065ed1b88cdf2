import { describe, expect, test } from "vitest";
import { bargainPrice, salePrice } from "../../src/rules/economy/selling";
import { listedParts, rollMagicFinds, rollTreasure, usualTreasure } from "../../src/rules/economy/treasure";
import { readPackSources } from "../../tools/packs/sources.js";

const GOLD = 12;
const stock = readPackSources().valuables.documents.map(({ system }) => system);

function seededDice(seed) {
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return async (formula) => {
    const [count, faces] = formula.split("d").map(Number);
    return Array.from({ length: count }, () => Math.ceil(next() * faces)).reduce((sum, die) => sum + die);
  };
}

describe("a hoard", () => {
  test("draws on 40 valuables, some of them awkward", () => {
    expect(stock).toHaveLength(40);
    expect(stock.every(({ price, description }) => price > 0 && description)).toBe(true);
    expect(stock.filter(({ load }) => load === "oversized").length).toBeGreaterThanOrEqual(8);
  });

  test.each([1, 20, 500, 5000, 200_000])("of %i gold is worth that on average", async (worth) => {
    const [roll, runs] = [seededDice(worth + 7), 3000];
    let [total, leastCoin] = [0, 0];
    for (let run = 0; run < runs; run++) {
      const { coin, valuables } = await rollTreasure(worth * GOLD, stock, roll);
      total += valuables.reduce((sum, { valuable, count }) => sum + valuable.price * count, coin);
      leastCoin = Math.min(leastCoin, coin);
    }
    expect(Math.abs(total / runs / GOLD / worth - 1)).toBeLessThan(0.02);
    expect(leastCoin).toBe(0);
  });

  test("holds magic more often as it grows", async () => {
    const at = (gold, die) => rollMagicFinds(gold * GOLD, async () => die);
    expect(await at(10, 1)).toEqual({ relics: 0, scrolls: 0 });
    expect(await at(500, 11)).toEqual({ relics: 0, scrolls: 2 });
    expect(await at(2500, 50)).toEqual({ relics: 2, scrolls: 2 });
    expect(await at(900_000, 51)).toEqual({ relics: 0, scrolls: 0 });
  });

  test("is listed with commas, which a number may have too", () => {
    expect(listedParts("1,200 gold,ruby; 2 garnet , ")).toEqual(["1,200 gold", "ruby", "2 garnet"]);
  });
});

test("a monster's treasure follows from what it is", () => {
  const bandit = { hitDice: 1, worth: 10, mindless: false, numberAppearing: "2d6", hasBelongings: true };
  const inGold = (changes) =>
    Object.values(usualTreasure({ ...bandit, ...changes })).map((pence) => pence / GOLD);
  expect(inGold({})).toEqual([2, 280]);
  expect(inGold({ mindless: true })).toEqual([0, 35]);
  expect(inGold({ hitDice: 13, worth: 1500, numberAppearing: "", hasBelongings: false })).toEqual([0, 6000]);
});

describe("a shop", () => {
  test("gives a valuable's worth, and half for gear", () => {
    expect(salePrice({ price: 6000, paid: null, isValuable: true }, 2)).toBe(12_000);
    expect(salePrice({ price: 7, paid: null, isValuable: false }, 3)).toBe(10);
  });

  test("never gives more than was paid, at any discount", () => {
    const profits = [];
    for (const isValuable of [false, true])
      for (const price of [1, 2, 3, 7, 25])
        for (const count of [1, 2, 5])
          for (let total = 0; total <= price * count; total++) {
            const thing = { price, isValuable, paid: null };
            profits.push(salePrice({ ...thing, paid: bargainPrice(thing, count, total) }, count) - total);
          }
    expect(Math.max(...profits)).toBe(0);
  });
});
