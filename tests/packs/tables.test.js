import { icons } from "@iconify-json/game-icons";
import { describe, expect, it } from "vitest";
import { REGIONS } from "../../src/rules/common/vocabulary.ts";
import { expectSoundEffect, figuresCarried, figuresStated } from "./consequences.js";
import { byKey, readYaml, repeated } from "./read-yaml.js";

const tables = byKey(readYaml("tables"));
const afflictions = byKey(readYaml("afflictions"));

const SEVERITIES = [
  [1, 2, 3, 4, 5, 7, 9, 11, 16, 15],
  [3, 4, 5, 7, 9, 12, 16, 15, 16, 15],
  [5, 6, 8, 10, 14, 15, 16, 15, 16, 15],
  [7, 9, 14, 13, 16, 15, 16, 15, 16, 15],
  [11, 13, 16, 15, 16, 15, 16, 15, 16, 15],
  [14, 15, 16, 15, 16, 15, 16, 15, 16, 15],
];
const CRITICALS = ["critical", "firearm-critical"];
const FUMBLES = ["fumble", "firearm-fumble"];

const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const faces = ({ range: [low, high] }) => upTo(high).slice(low - 1);
const effectsOf = (row, kind) => (row.effects ?? []).filter((effect) => effect.kind === kind);
const rowsOf = (keys) => keys.flatMap((key) => tables[key].rows.map((row) => [key, row.name, row]));
const injuryOf = ({ region, formula }) =>
  afflictions[tables[`injury-${region}`].rows[formula - 1].item].system;

describe("tables", () => {
  it.each([
    ["hit-location", "1d100", 100, 6],
    ...upTo(6).map((column) => [`severity-${column}`, "1d100", 100, 10]),
    ...REGIONS.map((region) => [`injury-${region}`, "1d16", 16, 16]),
    ["critical", "1d100", 100, 46],
    ["fumble", "1d100", 100, 33],
    ["firearm-critical", "1d100", 100, 23],
    ["firearm-fumble", "1d100", 100, 20],
    ["corruption", "1d20", 40, 40],
    ["rebuke", "1d20", 20, 20],
    ["warp", "1d20", 20, 20],
  ])("%s rolls %s, and has one row for each number up to %i", (key, formula, last, rows) => {
    const table = tables[key];
    expect([table.formula, table.rows.length]).toEqual([formula, rows]);
    expect(table.rows.flatMap(faces)).toEqual(upTo(last));
    expect(Object.hasOwn(icons.icons, table.icon), table.icon).toBe(true);
  });

  it("place each blow", () => {
    expect(tables["hit-location"].rows.map(({ range, location }) => [...range, location])).toEqual([
      [1, 15, "head"],
      [16, 35, "rightArm"],
      [36, 55, "leftArm"],
      [56, 80, "body"],
      [81, 90, "rightLeg"],
      [91, 100, "leftLeg"],
    ]);
  });

  it.each(upTo(6))("give the figures of severity column %i", (column) => {
    expect(tables[`severity-${column}`].rows).toEqual(
      SEVERITIES[column - 1].map((severity, tens) => ({
        range: [tens * 10 + 1, tens * 10 + 10],
        name: String(severity),
      })),
    );
  });

  it.each(REGIONS)("link each %s injury at its severity", (region) => {
    for (const { range, item } of tables[`injury-${region}`].rows) {
      expect(afflictions[item], item).toMatchObject({
        type: "injury",
        system: { region, severity: range[0] },
      });
    }
  });

  it.each(["corruption", "rebuke"])("link every %s once", (type) => {
    const keys = Object.keys(afflictions).filter((key) => afflictions[key].type === type);
    expect(tables[type].rows.map(({ item }) => item).sort()).toEqual(keys.sort());
  });
});

describe("rows with effects", () => {
  const rows = rowsOf([...CRITICALS, ...FUMBLES, "warp"]);

  it("share no name or text", () => {
    expect(repeated(rows.flatMap(([, name, { text }]) => [name, text]))).toEqual([]);
  });

  it.each(rows)("%s: %s keeps to the vocabulary", (key, _, { text, effects = [] }) => {
    expect(text).toMatch(/^[A-Z].+\.$/);
    for (const effect of effects) expectSoundEffect(effect, FUMBLES.includes(key) ? ["weapon"] : []);
    if (key !== "warp") expect(effects.length).toBeGreaterThan(0);
  });

  it.each(rows)("%s: %s states its own figures, and none that it lacks", (_, __, row) => {
    const own = figuresCarried([], row.effects ?? []);
    const fromInjuries = effectsOf(row, "injury")
      .map(injuryOf)
      .flatMap(({ modifiers, onset = [], lasts }) =>
        figuresCarried(modifiers, lasts ? [...onset, lasts] : onset),
      );
    const stated = figuresStated(row.text);
    expect(stated).toEqual(expect.arrayContaining(own));
    expect([...own, ...fromInjuries]).toEqual(expect.arrayContaining(stated));
  });

  it("never kill by an injury", () => {
    const injuries = rows.flatMap(([, , row]) => effectsOf(row, "injury")).map(injuryOf);
    expect(injuries.length).toBeGreaterThan(0);
    expect(injuries.filter(({ fatal }) => fatal)).toEqual([]);
  });

  it.each(CRITICALS)("%s kills on 93 to 100, adds no damage, and touches only the foe", (key) => {
    const { rows } = tables[key];
    expect(rows.filter((row) => effectsOf(row, "kill").length > 0).flatMap(faces)).toEqual(
      upTo(100).slice(92),
    );
    expect(rows.flatMap((row) => effectsOf(row, "damage"))).toEqual([]);
    expect(rows.flatMap(({ effects }) => effects).filter(({ on }) => on)).toEqual([]);
  });

  it.each(rowsOf(FUMBLES))("%s: %s falls on the fumbler, or on a friend that it names", (_, __, row) => {
    for (const { on } of row.effects) expect(["self", "chosen"]).toContain(on);
    expect(row.effects.some(({ on }) => on === "chosen")).toBe(row.text.includes("friend"));
  });

  it.each(rowsOf(["critical", "fumble", "firearm-critical"]))(
    "%s: %s tells on the unarmed too",
    (_, __, row) => {
      expect(row.effects.filter(({ kind }) => !["drop", "break", "jam"].includes(kind))).not.toEqual([]);
    },
  );
});
