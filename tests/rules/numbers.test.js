import { expect, it } from "vitest";
import { isSigned, readInteger, readNumber } from "../../src/rules/common/numbers.ts";
import { readXp } from "../../src/rules/economy/shares.ts";
import { readTypedHp } from "../../src/rules/life/typed-hp.ts";

const THOUSANDS = ["1200", "1,200", "1 200", "1\u202f200", "１，２００", " 1200\u200b\n"];

it.each([
  [1200, [...THOUSANDS, "+1,200", "1200.0"]],
  [1234567.5, ["1,234,567.5"]],
  [-2, ["-2", "−2", "– 2", "－２"]],
  [3, ["+ 3", "03"]],
  [0.5, ["½", "1/2", ".5", "0.5"]],
  [1.5, ["1½", "1 ½", "1 1/2"]],
  [0, ["0", "-0"]],
  [
    null,
    ["", " ", "-", "--2", "1,2", "0,500", "1 2", "12,00", "1e3", "0x10", "2d6", "1/0", "0/0", "Infinity"],
  ],
  [null, ["9".repeat(20)]],
])("reads %s", (value, texts) => {
  expect(texts.map(readNumber)).toEqual(texts.map(() => value));
});

it("keeps a whole number within its bounds", () => {
  const read = ["0", "1", "20", "21", "1.5", "x"].map((text) => readInteger(text, 1, 20));
  expect(read).toEqual([null, 1, 20, null, null, null]);
});

it("tells a change from a new value", () => {
  expect([" +5", "−5", "＋５", "5", ""].map(isSigned)).toEqual([true, true, true, false, false]);
});

it.each(THOUSANDS)("reads %j alike as XP and as HP", (text) => {
  expect(readXp(text)).toBe(1200);
  expect(readTypedHp(text)).toEqual({ to: 1200 });
  expect(readTypedHp(`− ${text} HP`)).toEqual({ by: -1200 });
  expect(readTypedHp(`= -${text}`)).toEqual({ to: -1200 });
});
