import { expect } from "vitest";
import { cleanFormula } from "../../src/rules/common/formula.ts";
import { EFFECT_KINDS } from "../../src/rules/effects/kinds.ts";
import { INFLICTED_STATUSES, MODIFIER_TARGETS, TIME_UNITS } from "../../src/rules/common/vocabulary.ts";
import { strayFields } from "./read-yaml.js";

const EFFECT_FIELDS = ["kind", "on", "formula", "region", "status", "label", "modifiers", "duration", "unit"];
const WITH_FORMULA = ["damage", "heal", "light", "injury", "jam"];

export function expectSoundModifiers(modifiers = []) {
  for (const { target, value } of modifiers) {
    expect(MODIFIER_TARGETS).toContain(target);
    expect(Number.isInteger(value) && value !== 0, `${target} ${value}`).toBe(true);
  }
}

export function expectSoundTime({ duration, unit }) {
  cleanFormula(duration);
  expect(TIME_UNITS).toContain(unit);
}

export function expectSoundEffect(effect, references = []) {
  expect(EFFECT_KINDS).toContain(effect.kind);
  expect(strayFields(effect, EFFECT_FIELDS)).toEqual([]);
  expect([undefined, "self", "chosen"]).toContain(effect.on);
  if (WITH_FORMULA.includes(effect.kind)) cleanFormula(effect.formula, references);
  if (effect.kind === "condition") expect(INFLICTED_STATUSES).toContain(effect.status);
  if (effect.kind === "condition" || effect.kind === "light") expectSoundTime(effect);
  expectSoundModifiers(effect.modifiers);
}

/** A span of time as the prose writes it, such as "1 round" or "1d4 turns". */
export const timeInWords = ({ duration, unit }) =>
  `${duration} ${duration === "1" ? unit.slice(0, -1) : unit}`;

const sortedSet = (values) => [...new Set(values)].sort();

/** The signed numbers and the spans of time that a text states. */
export function figuresStated(text) {
  const figures = /(?<!\d)[−+]\d+|\d[\dd+]* (?:round|turn|hour|day|week)s?/g;
  return sortedSet(text.match(figures) ?? []);
}

/** The figures that these modifiers and effects carry. A die step or a useless limb is told in words. */
export function figuresCarried(modifiers, effects) {
  const signed = [...modifiers, ...effects.flatMap((effect) => effect.modifiers ?? [])]
    .filter(({ target }) => !/^(die|useless)\./.test(target))
    .map(({ value }) => (value < 0 ? `−${-value}` : `+${value}`));
  // A push is over as soon as it happens, so the prose gives it no time.
  const times = effects.filter((effect) => effect.duration && effect.status !== "pushed").map(timeInWords);
  const jams = effects
    .filter((effect) => effect.kind === "jam")
    .map((effect) => timeInWords({ duration: effect.formula, unit: "rounds" }));
  return sortedSet([...signed, ...times, ...jams]);
}
