import { expect, test } from "vitest";
import { isFound } from "../../src/apps/shared/search.ts";

test.each([
  ["leather armor", "Leather Armour", true],
  ["specialist’s  kit ", "Specialist's Kit", true],
  ["pistol flint", "Flintlock Pistol", true],
  ["elf shot", "Elf-Shot", true],
  ["", "Torch", true],
  ["chain armor", "Leather Armour", false],
])("searching for %j in %j gives %s", (typed, text, found) => {
  expect(isFound(typed, text)).toBe(found);
});
