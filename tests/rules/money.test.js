import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/rules/common/input-error.ts";
import { changePurse, COINAGES, formatMoney, MAX_PENCE, parseMoney } from "../../src/rules/economy/money.ts";

const seeded = { seed: 1649, numRuns: 500 };
const refusal = (code) => expect.objectContaining({ name: "InputError", code: `money.${code}` });

describe("parseMoney", () => {
  const sums = {
    846: [
      "3/10/6",
      "£3/10/6",
      "£3 10s 6d",
      "£3 10/6",
      "£3.10.6",
      "£3-10-6",
      "£3:10:6",
      "£3 10 6",
      "£3.10s.6d.",
      "3l. 10s. 6d.",
      "£3, 10s, 6d",
      "£3 10s6d",
      "3 pounds 10 shillings and 6 pence",
      "3 Pounds, 10 Shillings, and 6 Pence",
      " 3 / 10 / 6 ",
      "70/6",
      "70 gold 6d",
      "70gp 6cp",
      "70.5",
      "70½ gold",
    ],
    840: [
      "£3 10s",
      "£ 3 10 S",
      "£3\u00a010s",
      "£3 10/-",
      "£3/10",
      "£3 10",
      "3 pounds 10",
      "3/10/-",
      "£3.50",
      "3£ 10s",
    ],
    144: [
      "12",
      "12 gold",
      "12gp",
      "12 GP",
      "12 g",
      "12sp",
      "12 gold pieces",
      "12s.",
      "12/-",
      "12/–",
      "12/=",
      "+12",
      "１２",
    ],
    14400: ["1,200", "1200", "1 200", "1\u202f200 gold", "1,200.00", "£60"],
    288000: ["£1,200", "1,200 pounds", "£1,200/0/0"],
    480: ["2 pounds", "£2", "2 quid"],
    126: ["10/6", "10s/6d", "10/6d", "10s6d"],
    18: ["1s 6d", "1.5", "18d", "1 shilling & 6 pennies"],
    6: ["6d", "-/6", "6cp", "6 copper", ".5", "½"],
    0: ["0", "-0", "£0", "0d"],
    [-840]: ["-£3 10s", "−£3 10s", "– 3/10/0", "—70"],
  };
  it.each(Object.entries(sums).flatMap(([pence, texts]) => texts.map((text) => [text, Number(pence)])))(
    "reads %j as %i pence",
    (text, pence) => expect(parseMoney(text)).toBe(pence),
  );

  const refused = {
    empty: ["", " \u00a0"],
    unreadable: [
      "lots",
      "12 goats",
      "1d6",
      "2d6 gold",
      "£",
      "+",
      "--5",
      "5-3",
      "1e3",
      "3 10",
      "$5",
      "£3s",
      "1/2/3/4",
      "<b>5</b>",
      "5 and",
    ],
    ambiguous: ["1,20", "1,5", "1.500", "£3.10", "1.2.3", "1,2000"],
    repeated: ["3s 4s", "5 gp 3 sp"],
    places: ["10/12", "3/20/0"],
    fraction: ["1.1", "0.5d", "1½d"],
    huge: ["99999999999999999999"],
  };
  it.each(Object.entries(refused).flatMap(([code, texts]) => texts.map((text) => [text, code])))(
    "refuses %j as %s",
    (text, code) => expect(() => parseMoney(text)).toThrow(refusal(code)),
  );

  it("gives whole pence or an InputError for any text", () => {
    const unit = fc.constantFrom(..."0123456789£/.,-+ sdl½", "gold", "and", "000");
    const property = fc.property(fc.string({ unit }), (text) => {
      let pence;
      try {
        pence = parseMoney(text);
      } catch (error) {
        return error instanceof InputError;
      }
      return Number.isSafeInteger(pence);
    });
    fc.assert(property, { ...seeded, numRuns: 3000 });
  });
});

describe("formatMoney", () => {
  it.each([
    [846, "70 gold 6d", "£3 10s 6d"],
    [288000, "24,000 gold", "£1,200"],
    [-13, "−1 gold 1d", "−1s 1d"],
    [5, "5d", "5d"],
    [0, "0 gold", "0d"],
  ])("writes %i pence", (pence, gold, sterling) => {
    expect([formatMoney(pence, "gold"), formatMoney(pence, "sterling")]).toEqual([gold, sterling]);
  });

  it("is read back exactly", () => {
    const pence = fc.oneof(
      fc.integer({ min: -3000, max: 3000 }),
      fc.integer({ min: -MAX_PENCE, max: MAX_PENCE }),
    );
    fc.assert(
      fc.property(
        pence,
        fc.constantFrom(...COINAGES),
        (sum, coinage) => parseMoney(formatMoney(sum, coinage)) === sum,
      ),
      seeded,
    );
  });
});

describe("changePurse", () => {
  it("adds, takes and sets", () => {
    expect(["+1", " − 6d", "3", "-/6", "-10"].map((text) => changePurse(120, text))).toEqual([
      132, 114, 36, 6, 0,
    ]);
  });

  it("says what is lacking, in the table's coinage", () => {
    expect(() => changePurse(120, "-£1", "sterling")).toThrow("that takes £1, and the purse holds 10s");
  });

  it("never overspends or overflows", () => {
    const property = fc.property(fc.nat(5000), fc.nat(5000), (purse, cost) => {
      const pay = () => changePurse(purse, `-${formatMoney(cost, "gold")}`);
      if (cost > purse) expect(pay).toThrow(refusal("overspend"));
      else expect(pay()).toBe(purse - cost);
    });
    fc.assert(property, seeded);
    expect(() => changePurse(MAX_PENCE, "+1d")).toThrow(refusal("huge"));
  });
});
