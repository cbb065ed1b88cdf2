import { expect, test } from "vitest";
import { withWholeDice } from "../../src/rules/common/whole-dice";

test.each([
  ["(5 / 2)d6", "(floor(5 / 2))d6"],
  ["1 + ((5 + 2) / 2)d4 + (3 / 2)d8", "1 + (floor((5 + 2) / 2))d4 + (floor(3 / 2))d8"],
  ["(max(1, 1 / 2))d6", "(floor(max(1, 1 / 2)))d6"],
  ["((3 / 2)d4) / 2", "((floor(3 / 2))d4) / 2"],
  ["(5 + 1)d6 / 2", "(5 + 1)d6 / 2"],
  ["(1d6 / 2) + 1d4", "(1d6 / 2) + 1d4"],
])("%s is rolled as %s", (formula, rolled) => expect(withWholeDice(formula)).toBe(rolled));
