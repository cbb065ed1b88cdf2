import { expect, it } from "vitest";
import { latestTimeIn, shiftTimes } from "../../src/rules/common/stored-times.ts";

const dataAt = (start) => ({
  life: { fellAt: start + 5, fellTo: -3 },
  conditions: [{ endsAt: start + 900, round: 4 }, { endsAt: null }],
  pending: [{ time: start + 5 }],
  scars: [{ time: start, endedAt: start + 7 }],
  history: { leftAt: start + 5, journal: { a: { time: start, change: { life: { fellAt: start } } } } },
  items: [
    { litAt: start + 2, burned: 60 },
    { takenAt: start, regrowth: { since: start + 1, weeks: 2 } },
  ],
});

it("moves every world time, and no other number", () => {
  const data = dataAt(1_000_000);
  shiftTimes(data, -999_990);
  expect(data).toEqual(dataAt(10));
});

it("finds the last thing that has happened, and not what is still to come", () => {
  expect([latestTimeIn(dataAt(100)), latestTimeIn({ litAt: null })]).toEqual([107, -Infinity]);
});
