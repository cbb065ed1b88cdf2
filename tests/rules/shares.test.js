import fc from "fast-check";
import { expect, test } from "vitest";
import { evenShares, readXp, shareOut, treasureXp } from "../../src/rules/economy/shares.ts";

test("shares add up to the whole, differ by at most 1, and favour those who hold least", () => {
  const holdings = fc.array(fc.nat(1000), { minLength: 1, maxLength: 12 });
  const isFair = (total, held) => {
    const shares = evenShares(total, held);
    expect(shares.reduce((sum, share) => sum + share)).toBe(total);
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    const passedOver = shares.some((own, a) => shares.some((other, b) => own < other && held[a] < held[b]));
    expect(passedOver).toBe(false);
  };
  fc.assert(fc.property(fc.integer({ min: 0, max: 1e12 }), holdings, isFair), { seed: 7 });
});

test("the odd point and the odd penny each go to whoever has least of it", () => {
  const holdings = [
    { xp: 0, pence: 50 },
    { xp: 900, pence: 0 },
  ];
  expect(shareOut({ xp: 5, pence: 13 }, holdings)).toEqual([
    { xp: 3, pence: 6 },
    { xp: 2, pence: 7 },
  ]);
});

test("only whole gold pieces are worth XP", () => {
  expect([0, 11, 12, 1207].map(treasureXp)).toEqual([0, 0, 1, 100]);
});

test("XP is read as people type it", () => {
  const typed = ["1200", " 1,200 ", "1\u00a0200", "+1200 XP", "１２００", "1200xp\u200b"];
  expect(typed.map(readXp)).toEqual(typed.map(() => 1200));
  expect(readXp("  ")).toBe(0);
  const unreadable = ["-5", "1.5", "1,2", "2d6", "12 gold", "1e3", "9999999999", "xp"];
  expect(unreadable.map(readXp)).toEqual(unreadable.map(() => null));
});
