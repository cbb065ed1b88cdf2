import { describe, expect, it } from "vitest";
import { parseTable } from "../../src/importers/index.ts";

function summary(text) {
  const { title, formula, rows } = parseTable(text);
  return [
    title ?? "-",
    formula,
    ...rows.map(({ range, text }) => `${[...new Set(range)].join("-")} ${text}`),
  ].join(" | ");
}

const TABLES = [
  ["Result,Roll\nRain,1-3\nFog,4-6", "- | 1d6 | 1-3 Rain | 4-6 Fog"],
  ["```csv\n1,Rain\n2,Fog\n```", "- | 1d2 | 1 Rain | 2 Fog"],
  ["\u001b[32m1 Rain\u001b[0m\n2 Fog", "- | 1d2 | 1 Rain | 2 Fog"],
  [
    "Criticals (d100)\n01-05 A nick\n06 – 95 A gash\n96–00 Dead",
    "Criticals (d100) | 1d100 | 1-5 A nick | 6-95 A gash | 96-100 Dead",
  ],
  ["01-99% Rain\n00 Frogs", "- | 1d100 | 1-99 Rain | 100 Frogs"],
  ["00-49 Rain\n50-99 Fog", "- | 1d100-1 | 0-49 Rain | 50-99 Fog"],
  ["1-8 Rain\n9 Fog\n0 Hail", "- | 1d10 | 1-8 Rain | 9 Fog | 10 Hail"],
  ["1. Rain\n2) Fog\n3.1d6 crows", "- | 1d3 | 1 Rain | 2 Fog | 3 1d6 crows"],
  ["1, 2 Rain\n3, 4 Fog\n5, 6 Sun", "- | 1d6 | 1-2 Rain | 3-4 Fog | 5-6 Sun"],
  ["1 - 2 wolves\n2 - 3 pilgrims\n3 - 1 bear", "- | 1d3 | 1 2 wolves | 2 3 pilgrims | 3 1 bear"],
  ["d6\tWeather\n1-3\tRain\n4-6\tFog", "Weather | 1d6 | 1-3 Rain | 4-6 Fog"],
  [
    'Weather,\n,\nRoll,Result\n1-3,"Rain, ""heavy""\nand cold"\n4-6,Fog',
    'Weather | 1d6 | 1-3 Rain, "heavy" and cold | 4-6 Fog',
  ],
  ["Low;High;Text\n1;3;Rain\n4;6;Fog", "- | 1d6 | 1-3 Rain | 4-6 Fog"],
  [
    "# Omens\n\n| d4 | Omen | Luck |\n|--|--|--|\n| 1-2 | **Crow** | bad |\n| 3–4 | Owl | good |",
    "Omens | 1d4 | 1-2 Crow — bad | 3-4 Owl — good",
  ],
  ["1\tRain\t3\tHail\n2\tFog\t4\tSun", "- | 1d4 | 1 Rain | 2 Fog | 3 Hail | 4 Sun"],
  [
    "1 Stunned for\n2 rounds.\n2 Thrown back\n10 feet.\n47\n3 Blind-\ned\n4 Dead\nPage 48",
    "- | 1d4 | 1 Stunned for 2 rounds. | 2 Thrown back 10 feet. | 3 Blinded | 4 Dead",
  ],
  [
    "20 Things in a Pocket\n1 String\n2 2d6 pence\n3 a tooth",
    "20 Things in a Pocket | 1d3 | 1 String | 2 2d6 pence | 3 a tooth",
  ],
  ["1\nRain\n2\nFog", "- | 1d2 | 1 Rain | 2 Fog"],
  ["1. Rain 2. Fog 3. Hail", "- | 1d3 | 1 Rain | 2 Fog | 3 Hail"],
  ["4 Sun\n3 Hail\n2 Fog\n1 Rain", "- | 1d4 | 1 Rain | 2 Fog | 3 Hail | 4 Sun"],
  ["2 Attacks\n3-11 Waits\n12 Helps", "- | 2d6 | 2 Attacks | 3-11 Waits | 12 Helps"],
  ["2 or less Flees\n3-19 Stays\n20+ Charges", "- | 1d20 | 1-2 Flees | 3-19 Stays | 20 Charges"],
  ["d20\n1-9 Flees\n10+ Stays", "- | 1d20 | 1-9 Flees | 10-20 Stays"],
  ["11-16 Rain\n21-36 Fog\n41-66 Sun", "- | 1d6*10+1d6 | 11-16 Rain | 21-36 Fog | 41-66 Sun"],
  [
    "Omens\n\nA crow\nAn owl\n2 magpies\n3 hares",
    "Omens | 1d4 | 1 A crow | 2 An owl | 3 2 magpies | 4 3 hares",
  ],
  [
    "Wounds\nAfter a 20 on the d20, use this table.\n1 Nick\n2 Gash\n3 Stump",
    "Wounds | 1d3 | 1 Nick | 2 Gash | 3 Stump",
  ],
  [
    "Tolls (2d3)\n- Hat\n- Boot\n- Purse\n- Horse\n- Ear\nTake two on a feast day.",
    "Tolls (2d3) | 2d3 | 2 Hat | 3 Boot | 4 Purse | 5 Horse | 6 Ear",
  ],
  ["1 Rain\n2 Fog\n3 Hail\nRoll twice in winter.", "- | 1d3 | 1 Rain | 2 Fog | 3 Hail"],
  [
    "Weather (d3)\nRoll on this table each morning.\nRain\nFog\nHail",
    "Weather (d3) | 1d3 | 1 Rain | 2 Fog | 3 Hail",
  ],
  ["Weather (d3)\nRain\nFog\nHail\nIgnore hail in summer.", "Weather (d3) | 1d3 | 1 Rain | 2 Fog | 3 Hail"],
  ["Omens\nUse these at rest.\n- Crow\n- Owl\n- Hare", "Omens | 1d3 | 1 Crow | 2 Owl | 3 Hare"],
  ["d3\nRain\nFog\nRoll twice on this table.", "- | 1d3 | 1 Rain | 2 Fog | 3 Roll twice on this table."],
  ["1 Sore\n2 -4 to hit\n3 -1 STR\n4 −6 to AC", "- | 1d4 | 1 Sore | 2 -4 to hit | 3 -1 STR | 4 −6 to AC"],
  ["01 -50 Rain\n51 -00 Fog", "- | 1d100 | 1-50 Rain | 51-100 Fog"],
  ["- Rain\n- Fog that\nlasts", "- | 1d2 | 1 Rain | 2 Fog that lasts"],
  ["1 <img src=x onerror=a()>\n2 [[/r 1d6]]", "- | 1d2 | 1 <img src=x onerror=a()> | 2 [[/r 1d6]]"],
];

describe("parseTable", () => {
  it.each(TABLES)("reads %j", (text, expected) => {
    expect(summary(text)).toBe(expected);
    expect(summary(`\ufeff${text.replaceAll(" ", "\u00a0").replaceAll("\n", " \r\n")}\r\n`)).toBe(expected);
    expect(parseTable(text).warnings.join()).not.toMatch(/gap|overlap/);
  });

  it.each([
    [
      "1-3 Rain\n3-5 Fog\n8 Sun",
      ["There is a gap: no row covers 6–7.", "There is an overlap: more than one row covers 3."],
    ],
    ["1 Rain\n1 Fog\n2 Sun", ["There is an overlap: more than one row covers 1."]],
    ["d6 Weather\n1 Rain\n2 Fog", ["The text names 1d6, but the rows fit 1d2."]],
    ["d6 Weather\n1 Rain\n6 Fog", ["There is a gap: no row covers 2–5."]],
    ["d4\n1-4 Rain\n5 Fog", ["1d4 cannot roll 5 without a modifier."]],
    ["1. Rain\n2. Fog\n\nThanks for reading.", ["Left out of the table: Thanks for reading."]],
    ["1 Rain\n2 Fog\n7 Sun\n3 Hail", ["“7 Sun” is out of order, so it was read as part of the row above."]],
    ["1,Rain\n2,\n3,Hail", ["No text was found for 2.", "There is a gap: no row covers 2."]],
  ])("warns about %j", (text, warnings) => expect(parseTable(text).warnings).toEqual(warnings));

  it.each([
    "Hello there",
    "It was a dark night and the rain came down on the\nroofs of the town.",
    "1\n2\n3",
  ])("refuses %j", (text) => {
    expect(() => parseTable(text)).toThrow("does not look like a table");
  });
});
