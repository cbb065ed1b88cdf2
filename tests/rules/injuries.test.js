import { describe, expect, it } from "vitest";
import {
  deathChance,
  injuryColumn,
  locationOf,
  overallDeathChance,
  severityOf,
  severityTable,
} from "../../src/rules/life/injuries.ts";
import { rowAt, rowChances, totalChances } from "../../src/rules/common/tables.ts";
import { LOCATIONS, REGIONS, tabulate } from "../../src/rules/common/vocabulary.ts";
import { TABLES } from "./support/content.js";
import { Subject } from "./support/subject.js";

const CHART = [
  [1, 3, 5, 7, 11, 14],
  [2, 4, 6, 9, 13, 15],
  [3, 5, 8, 14, 16, 16],
  [4, 7, 10, 13, 15, 15],
  [5, 9, 14, 16, 16, 16],
  [7, 12, 15, 15, 15, 15],
  [9, 16, 16, 16, 16, 16],
  [11, 15, 15, 15, 15, 15],
  [16, 16, 16, 16, 16, 16],
  [15, 15, 15, 15, 15, 15],
];
const COLUMNS = "111222333444555".padEnd(61, "6");

it("takes the column from the HP that the blow left", () => {
  expect(Array.from({ length: 61 }, (_, below) => injuryColumn(-below)).join("")).toBe(COLUMNS);
  expect([injuryColumn(5), injuryColumn(-9999)]).toEqual([1, 6]);
});

it.each(LOCATIONS)("gives one result on the %s for every HP to −60 and every d100", async (location) => {
  const [, side = "", region] = /^(left|right)?(\w+)$/.exec(location.toLowerCase());
  const leastFatal = side ? 15 : 14;
  for (let below = 0; below <= 60; below++) {
    const pc = new Subject({ hp: 1, playersRollSaves: true, seed: 7 });
    await pc.blow(1 + below);
    const { body, history } = pc;
    const [found, wanted] = [[], []];
    for (let roll = 1; roll <= 100; roll++) {
      await Object.assign(pc, { body, history }).rollInjury(location, roll);
      const injuries = pc.body.afflictions.map(
        (each) => `${each.region} ${each.severity} ${side && each.side}`,
      );
      found.push(`${injuries} ${pc.state === "dead"} ${pc.body.pending.length}`);
      const severity = CHART[Math.ceil(roll / 10) - 1][COLUMNS[below] - 1];
      wanted.push(`${region} ${severity} ${side} ${severity >= leastFatal} 0`);
    }
    expect(found).toEqual(wanted);
  }
});

it.each([
  [0, 20, 20, 20],
  [-3, 40, 40, 40],
  [-6, 50, 60, 54],
  [-9, 60, 70, 64],
  [-12, 80, 80, 80],
  [-15, 90, 100, 94],
])("at %i HP kills %i%% on a limb, %i%% on head or body, %i%% overall", (hp, limb, vital, overall) => {
  const severities = TABLES[severityTable(hp)];
  const injuries = tabulate(REGIONS, (region) => TABLES[`injury-${region}`]);
  const chances = ["arm", "leg", "head", "body"].map((region) => deathChance(severities, injuries[region]));
  chances.push(overallDeathChance(TABLES["hit-location"], severities, injuries));
  expect(chances).toEqual(
    [limb, limb, vital, vital, overall].map((percent) => expect.closeTo(percent / 100, 9)),
  );
});

it("places a blow by d100", () => {
  const at = (roll) => locationOf(rowAt(TABLES["hit-location"].rows, roll));
  const order = ["head", "rightArm", "leftArm", "body", "rightLeg", "leftLeg"];
  expect([1, 16, 36, 56, 81, 91].map(at)).toEqual(order);
  expect([15, 35, 55, 80, 90, 100].map(at)).toEqual(order);
});

it.each(Object.keys(TABLES))("reads %s at its first and last rows, and beyond", (key) => {
  const { rows } = TABLES[key];
  const [first, last] = [rows[0], rows.at(-1)];
  const totals = [-50, first.range[0] - 1, ...first.range, ...last.range, last.range[1] + 1, 9999];
  expect(totals.map((total) => rowAt(rows, total))).toEqual([
    ...Array(4).fill(first),
    ...Array(4).fill(last),
  ]);
});

describe("a GM's own table", () => {
  const row = (low, high, name) => ({
    range: [low, high],
    name,
    text: "",
    uuid: "",
    fatal: false,
    effects: [],
  });

  it.each([
    ["Left hand", "", "leftArm"],
    ["L. knee", "", "leftLeg"],
    ["", "The RIGHT foot", "rightLeg"],
    ["Head", "You throw up an arm too late.", "head"],
    ["Chest", "Your legs give way.", "body"],
    ["Right arm", "Little is left of the sleeve.", "rightArm"],
    ["Somewhere tender", "", "body"],
  ])("names the place in words: %s %s", (name, text, location) => {
    expect(locationOf({ location: "", name, text })).toBe(location);
  });

  it("may have gaps, and other dice", () => {
    const rows = [row(2, 3, "low"), row(11, 12, "high")];
    expect([6, 8].map((total) => rowAt(rows, total).name)).toEqual(["low", "high"]);
    expect(totalChances("2d6 + 1").get(8)).toBeCloseTo(6 / 36, 9);
    expect([...rowChances({ formula: "2d6", rows }).values()]).toEqual(
      [21, 15].map((ways) => expect.closeTo(ways / 36, 9)),
    );
    expect([...rowChances({ formula: "3d6kh2", rows }).values()]).toEqual([0.5, 0.5]);
  });

  it("may give the injury in words, in place of a severity", async () => {
    expect([" 7. ", "7 broken ribs"].map((name) => severityOf({ name, text: "" }))).toEqual([7, null]);
    const pc = new Subject({
      tables: { ...TABLES, "severity-1": { formula: "1d100", rows: [row(1, 100, "A nasty cut")] } },
    });
    await pc.blow(10);
    await pc.rollInjury("leftLeg", 50);
    expect(pc.body.afflictions).toMatchObject([{ name: "A nasty cut", region: "leg", side: "left" }]);
  });
});
