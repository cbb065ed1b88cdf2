import type { CharacterClass } from "../common/vocabulary";

export const MAX_LEVEL = 20;
export const LAST_HIT_DIE_LEVEL = 9;

interface ClassFigures {
  firstHitDie: number;
  leastFirstHp: number;
  hitDie: number;
  /** Gained each level after the last hit die, with no CON. */
  lateHp: number;
  secondLevelXp: number;
}

export const CLASS_FIGURES: Record<CharacterClass, ClassFigures> = {
  cleric: { firstHitDie: 6, leastFirstHp: 4, hitDie: 6, lateHp: 2, secondLevelXp: 1750 },
  fighter: { firstHitDie: 8, leastFirstHp: 8, hitDie: 8, lateHp: 3, secondLevelXp: 2000 },
  mage: { firstHitDie: 6, leastFirstHp: 3, hitDie: 4, lateHp: 1, secondLevelXp: 2250 },
  specialist: { firstHitDie: 6, leastFirstHp: 4, hitDie: 6, lateHp: 2, secondLevelXp: 1500 },
};

/** The XP doubles up to ninth level. Each later level costs what the eighth did. */
export function xpForLevel(characterClass: CharacterClass, level: number): number {
  const second = CLASS_FIGURES[characterClass].secondLevelXp;
  if (level <= 1) return 0;
  return level <= 9 ? second * 2 ** (level - 2) : second * 64 * (level - 7);
}

/** The highest Power Level that a Cleric's god grants. */
export function clericReach(level: number): number {
  return Math.ceil(level / 2);
}
