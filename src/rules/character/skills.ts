import type { Score, Skill } from "../common/vocabulary";

/** The skills that armour and a heavy load hinder. */
export const NIMBLE_SKILLS: readonly Skill[] = ["climb", "stealth", "sleightOfHand"];

export const SKILL_SCORES: Partial<Record<Skill, Score>> = { openDoors: "str", languages: "int" };

/** At either extreme a second die is thrown, so that nothing is certain. */
export function skillDice(chance: number): string {
  return chance >= 6 || chance <= 0 ? "2d6" : "1d6";
}

export function passesSkill(chance: number, rolled: number): boolean {
  if (chance >= 6) return rolled !== 12;
  return chance <= 0 ? rolled === 2 : rolled <= chance;
}
