import { SECONDS } from "../common/time";
import { isOneOf, tabulate, TIERS, type Caster, type Tier } from "../common/vocabulary";

export const OUTCOMES = [
  "spectacular",
  "greater",
  "success",
  "warped",
  "failed",
  "lost",
  "catastrophe",
] as const;
export type Outcome = (typeof OUTCOMES)[number];

interface Attempt {
  caster: Caster;
  powerLevel: number;
  difficulty: number;
}

export function castingDifficulty(powerLevel: number, circumstances = 0): number {
  return 10 + powerLevel + circumstances;
}

export function castOutcome(attempt: Attempt & { natural: number; total: number }): Outcome {
  const margin = attempt.total - attempt.difficulty;
  if (attempt.natural === 1 || margin <= -10) return attempt.powerLevel === 0 ? "lost" : "catastrophe";
  if (margin <= -5) return "lost";
  if (margin < 0) return "failed";
  if (margin === 0 && attempt.caster === "mage") return "warped";
  if (margin < 5) return "success";
  return margin < 10 ? "greater" : "spectacular";
}

/** Each outcome's exact chance, from 0 to 1. */
export function castOdds(attempt: Attempt & { bonus: number }): Record<Outcome, number> {
  const faces = tabulate(OUTCOMES, () => 0);
  for (let natural = 1; natural <= 20; natural++) {
    faces[castOutcome({ ...attempt, natural, total: natural + attempt.bonus })] += 1;
  }
  return tabulate(OUTCOMES, (outcome) => faces[outcome] / 20);
}

export function isCast(outcome: Outcome): outcome is Tier {
  return isOneOf(TIERS, outcome);
}

export function chanceToWork(odds: Record<Outcome, number>): number {
  return TIERS.reduce((faces, tier) => faces + Math.round(odds[tier] * 20), 0) / 20;
}

/** Added to the roll on the corruption table: greater spells and wider misses corrupt more. */
export function corruptionBonus(powerLevel: number, margin: number): number {
  return 2 * Math.max(0, powerLevel - 1) + Math.max(0, -margin - 10);
}

/** The seconds of study or repentance that regain a lost spell. */
export function regainSeconds(caster: Caster, powerLevel: number): number {
  if (caster === "cleric") return SECONDS.hours;
  return powerLevel === 0 ? SECONDS.rounds : powerLevel * SECONDS.hours;
}
