import { isOneOf, type Save, type TimeUnit } from "../common/vocabulary";
import type { Effect } from "../effects/effects";
import type { Affliction } from "./afflictions";
import type { Body } from "./body";

export const AILMENT_TYPES = ["poison", "disease", "curse"] as const;
export type AilmentType = (typeof AILMENT_TYPES)[number];

export const AILMENT_STATUSES = { poison: "poisoned", disease: "diseased", curse: "cursed" } as const;

/** A disease's saves are this much harder for someone who is up and about. */
export const UNRESTED_PENALTY = -2;

export interface Period {
  duration: string;
  unit: TimeUnit;
}

/** How far one sufferer's course has come. */
export interface Progress {
  /** Until it shows, it changes no number and only the GM knows of it. */
  shown: boolean;
  /** When it shows, or when its next save falls. Null if there are no more steps. */
  dueAt: number | null;
  taken: number;
  failed: number;
  /** The sufferer keeps to their bed until then. */
  restsUntil: number | null;
  /** The id of the cursed item that brought it. */
  boundTo: string;
}

export interface Course extends Progress {
  key: string;
  signs: string;
  save: Save;
  saveBonus: number;
  delay: Period;
  interval: Period;
  saves: number;
  failure: Effect[];
  /** The failure that brings `crisis` as well. 0 is none. */
  crisisAt: number;
  crisis: Effect[];
}

/** A poison, a disease or a curse: an affliction with a course. */
export type Ailment = Affliction & Course & { type: AilmentType };

export function isAilment(affliction: Affliction): affliction is Ailment {
  return isOneOf(AILMENT_TYPES, affliction.type);
}

export function isHiddenAilment({ shown }: { shown?: boolean }): boolean {
  return shown === false;
}

export function isStepDue({ dueAt }: { dueAt?: number | null }, now: number): boolean {
  return typeof dueAt === "number" && dueAt <= now;
}

export function ailmentsWith({ afflictions }: Pick<Body, "afflictions">, status: string): Ailment[] {
  return afflictions.filter(isAilment).filter(({ type }) => AILMENT_STATUSES[type] === status);
}

/** The body as the players know it. */
export function asKnown(body: Body): Body {
  const afflictions = body.afflictions.filter((each) => !isHiddenAilment(each));
  return afflictions.length === body.afflictions.length ? body : { ...body, afflictions };
}
