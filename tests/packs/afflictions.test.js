import { icons } from "@iconify-json/game-icons";
import { describe, expect, it } from "vitest";
import { AIDS, HEALING, PARTS, REGIONS } from "../../src/rules/common/vocabulary.ts";
import { AILMENT_TYPES } from "../../src/rules/life/ailments.ts";
import {
  expectSoundEffect,
  expectSoundModifiers,
  expectSoundTime,
  figuresCarried,
  figuresStated,
  timeInWords,
} from "./consequences.js";
import { byKey, readYaml, repeated, strayFields } from "./read-yaml.js";

const FIELDS = ["description", "consequence", "ending", "modifiers", "lasts", "onset"];
const INJURY_FIELDS = [...FIELDS, "region", "severity", "fatal", "healing", "part", "easedBy", "eased"];

const afflictions = readYaml("afflictions").filter(({ type }) => !AILMENT_TYPES.includes(type));
const ofType = (type) => afflictions.filter((entry) => entry.type === type);
const injuries = ofType("injury");
const injury = (key) => byKey(injuries)[key].system;
const each = (entries) => it.each(entries.map((entry) => [entry.key, entry]));
const totals = (modifiers = []) => Object.fromEntries(modifiers.map(({ target, value }) => [target, value]));

describe("afflictions", () => {
  it("are 64 injuries, 40 corruptions and 20 rebukes", () => {
    expect(["injury", "corruption", "rebuke"].map((type) => ofType(type).length)).toEqual([64, 40, 20]);
    expect(afflictions).toHaveLength(124);
  });

  it("share no key, name or text", () => {
    const texts = afflictions.flatMap(({ key, name, system }) => [
      key,
      name,
      system.description,
      system.consequence,
      system.ending,
    ]);
    expect(repeated(texts)).toEqual([]);
  });

  each(afflictions)("%s keeps to the vocabulary", (_, { type, icon, system }) => {
    expect(Object.hasOwn(icons.icons, icon), icon).toBe(true);
    expect(strayFields(system, type === "injury" ? INJURY_FIELDS : FIELDS)).toEqual([]);
    expect(system.description).toMatch(/^<p>.+<\/p>$/);
    expectSoundModifiers(system.modifiers);
    expectSoundModifiers(system.eased);
    for (const effect of system.onset ?? []) expectSoundEffect(effect);
    if (system.lasts) expectSoundTime(system.lasts);
  });

  each(afflictions)("%s states the figures that it carries, and no others", (_, { system }) => {
    const { modifiers = [], eased = [], onset = [], lasts, consequence, ending } = system;
    expect(figuresStated(consequence)).toEqual(figuresCarried([...modifiers, ...eased], onset));
    expect(figuresStated(ending)).toEqual(lasts ? [timeInWords(lasts)] : []);
    for (const { formula } of onset.filter(({ kind }) => kind === "damage")) {
      expect(consequence).toContain(`${formula} damage`);
    }
  });
});

describe("injuries", () => {
  it.each(REGIONS)("of the %s run from 1 to 16", (region) => {
    const severities = injuries
      .filter(({ folder, system }) => folder === region && system.region === region)
      .map(({ system }) => system.severity);
    expect(severities.sort((a, b) => a - b)).toEqual(Array.from({ length: 16 }, (_, index) => index + 1));
  });

  it("kill at 15 and 16, and at 14 on the head and body", () => {
    const fatal = injuries.filter(({ system }) => system.fatal);
    expect(fatal.map(({ system }) => `${system.region} ${system.severity}`).sort()).toEqual([
      ...["arm 15", "arm 16", "body 14", "body 15", "body 16"],
      ...["head 14", "head 15", "head 16", "leg 15", "leg 16"],
    ]);
  });

  each(injuries)("%s names no side, and does no further harm at its onset", (_, { name, system }) => {
    expect([name, system.description, system.consequence, system.ending].join(" ")).not.toMatch(
      /\b(left|right)\b/i,
    );
    for (const { kind } of system.onset ?? []) expect(["condition", "drop"]).toContain(kind);
  });

  each(injuries.filter(({ system }) => !system.fatal))("%s ends as its text says", (_, { system }) => {
    const promises = {
      passing: [/\d/],
      mends: [/full HP/, /Cure Serious Wounds/],
      dislocation: [/First Aid/, /full HP/, /Cure Serious Wounds/],
      sense: [/within a week/i, /Heal\b/],
      severed: [/recover/i, /within a week/, /Heal\b/],
      lasting: [/Heal\b/],
    };
    expect(HEALING).toContain(system.healing);
    for (const promise of promises[system.healing]) expect(system.ending).toMatch(promise);
    expect("lasts" in system).toBe(system.healing === "passing");
    expect(PARTS.includes(system.part)).toBe(["sense", "severed"].includes(system.healing));
    expect(system.modifiers.length).toBeGreaterThan(0);
    if (system.severity <= 6) expect(["passing", "mends"]).toContain(system.healing);
    if (system.severity >= 11) expect(["sense", "severed", "lasting"]).toContain(system.healing);
  });

  it("include a dislocated shoulder at arm 7, and a dislocated knee", () => {
    expect(injury("dislocated-shoulder")).toMatchObject({
      region: "arm",
      severity: 7,
      healing: "dislocation",
    });
    expect(totals(injury("dislocated-shoulder").modifiers)).toEqual({ "useless.arm": 1 });
    expect(injury("dislocated-knee")).toMatchObject({ region: "leg", healing: "dislocation" });
  });

  it("include a bad hip that slows and a bad shoulder that weakens a bow, for good", () => {
    expect(injury("bad-hip")).toMatchObject({
      healing: "lasting",
      modifiers: [{ target: "movement", value: -30 }],
    });
    expect(injury("bad-shoulder")).toMatchObject({
      healing: "lasting",
      modifiers: [{ target: "die.bow", value: -1 }],
    });
  });

  it.each([
    ["lost-fingers", "finger", undefined],
    ["severed-hand", "hand", "hook"],
    ["severed-arm", "arm", undefined],
    ["severed-foot", "foot", "peg"],
    ["severed-leg", "leg", "peg"],
    ["lost-eye", "eye", "patch"],
    ["lost-ear", "ear", undefined],
  ])("%s takes the %s", (key, part, aid) => {
    expect([injury(key).part, injury(key).easedBy]).toEqual([part, aid]);
  });

  it("let a patch hide a lost eye without mending the aim", () => {
    expect(totals(injury("lost-eye").modifiers)).toEqual({ "attack.missile": -2, reaction: -1 });
    expect(totals(injury("lost-eye").eased)).toEqual({ "attack.missile": -2 });
  });

  each(injuries.filter(({ system }) => system.easedBy))("%s is never worse for its aid", (_, { system }) => {
    const bare = totals(system.modifiers);
    expect(AIDS).toContain(system.easedBy);
    // A useless leg holds movement to 30, which is 90 short of full speed.
    if (bare["useless.leg"]) bare.movement = -90;
    for (const { target, value } of system.eased) {
      expect(target).not.toMatch(/^useless/);
      expect(value, target).toBeGreaterThanOrEqual(bare[target] ?? 0);
    }
  });
});

describe("corruptions and rebukes", () => {
  it("leave most corruptions for good, and nearly all with a price", () => {
    const corruptions = ofType("corruption").map(({ system }) => system);
    expect(corruptions.filter(({ lasts }) => !lasts)).toHaveLength(36);
    expect(corruptions.filter(({ modifiers }) => modifiers?.some(({ value }) => value < 0))).toHaveLength(39);
  });

  each(ofType("rebuke"))("%s is a penance that ends", (_, { system }) => {
    expect(system.lasts).toBeDefined();
    expect(Math.max(...system.modifiers.map(({ value }) => value))).toBeLessThan(0);
    for (const { kind } of system.onset ?? []) expect(["condition", "damage", "drop"]).toContain(kind);
  });
});
