import type { Modifier } from "../character/modifiers";
import type { DamageTag, Region, Save, Score, Status, TimeUnit } from "../common/vocabulary";
import type { AfflictionType } from "../life/afflictions";
import type { EffectKind, RolledKind } from "./kinds";

export const EFFECT_SUBJECTS = ["target", "self", "chosen"] as const;
export const SAVE_RESULTS = ["negates", "half"] as const;
export const CREATURE_SORTS = ["undead", "living", "unholy"] as const;

/** Something that a spell, a table row or an injury does, as its author wrote it. */
export interface Effect {
  kind: EffectKind;
  on: (typeof EFFECT_SUBJECTS)[number];
  formula: string;
  plusTargetLevel: boolean;
  tags: DamageTag[];
  status: Status | "";
  label: string;
  modifiers: Modifier[];
  duration: string;
  unit: TimeUnit;
  region: Region | "";
  onSave: (typeof SAVE_RESULTS)[number] | "";
  only: (typeof CREATURE_SORTS)[number] | "";
  upToHitDice: string;
  score: Score;
  /** A poison, disease or curse, by its key in the pack or its UUID. */
  affliction: string;
  /** It works only on a patient who passes this save. */
  needs: Save | "";
}

/** An effect with its dice rolled, as a card holds it. */
export interface RolledEffect extends Omit<Effect, "kind" | "formula" | "duration" | "upToHitDice"> {
  kind: RolledKind;
  amount: number;
  /** In `unit`s; null lasts until it is removed. */
  length: number | null;
  limit: number | null;
  /** The id of the weapon, ammunition, spell, cursed item or ailment concerned. */
  item: string;
  /** For `afflict`: what kind of item it makes, from the linked `uuid` or else from `label` and `text`. */
  itemType: AfflictionType | "";
  uuid: string;
  text: string;
}

const BLANK = {
  on: "target",
  plusTargetLevel: false,
  status: "",
  label: "",
  unit: "rounds",
  region: "",
  onSave: "",
  only: "",
  score: "con",
  affliction: "",
  needs: "",
} as const;

export function effectOf(given: Partial<Effect> & Pick<Effect, "kind">): Effect {
  return { ...BLANK, tags: [], modifiers: [], formula: "", duration: "", upToHitDice: "", ...given };
}

export function rolled(kind: RolledKind, given: Partial<RolledEffect> = {}): RolledEffect {
  const blank = { amount: 0, length: null, limit: null, item: "", itemType: "", uuid: "", text: "" } as const;
  return { ...BLANK, tags: [], modifiers: [], ...blank, ...given, kind };
}

export type Roller = (formula: string) => Promise<number>;

export async function rollEffect(effect: Effect, roll: Roller, label = ""): Promise<RolledEffect> {
  const { kind, formula, duration, upToHitDice, ...rest } = effect;
  const atLeast = async (least: number, text: string) => Math.max(least, Math.floor(await roll(text)));
  return rolled(kind, {
    ...rest,
    label: effect.label || label,
    amount: formula ? await atLeast(kind === "damage" || kind === "heal" ? 1 : 0, formula) : 0,
    length: duration ? await atLeast(1, duration) : null,
    limit: upToHitDice ? await atLeast(0, upToHitDice) : null,
  });
}

export async function rollEffects(
  effects: readonly Effect[],
  roll: Roller,
  label = "",
): Promise<RolledEffect[]> {
  const results = [];
  for (const effect of effects) results.push(await rollEffect(effect, roll, label));
  return results;
}

export interface Subject {
  level: number;
  undead: boolean;
  demon?: boolean;
}

export function appliesTo({ only, limit }: RolledEffect, subject: Subject): boolean {
  const { undead, demon } = subject;
  if (only && !{ undead, living: !undead, unholy: undead || demon }[only]) return false;
  return limit === null || subject.level <= limit;
}

/** Half or double damage. A blow never falls below 1. */
export function scaled(effect: RolledEffect, factor: number): RolledEffect {
  return effect.kind === "damage"
    ? { ...effect, amount: Math.max(1, Math.floor(effect.amount * factor)) }
    : effect;
}

/** What is left for someone who made their save. Half of a condition is half its time. */
export function afterSave(effects: readonly RolledEffect[]): RolledEffect[] {
  return effects
    .filter(({ onSave }) => onSave !== "negates")
    .map((effect) => {
      if (effect.onSave !== "half") return effect;
      return { ...scaled(effect, 0.5), length: effect.length && Math.max(1, Math.floor(effect.length / 2)) };
    });
}
