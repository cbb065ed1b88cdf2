import { SAVES, type CharacterClass, type Save } from "../common/vocabulary";

/** The level at which a band starts, then its numbers in the order of SAVES. */
type Band = [number, number, number, number, number, number];

const UNTRAINED: Band = [0, 16, 16, 16, 15, 18];

const BANDS: Record<CharacterClass, Band[]> = {
  cleric: [
    [1, 14, 11, 16, 12, 15],
    [5, 12, 9, 14, 10, 12],
    [9, 10, 7, 12, 8, 9],
    [13, 8, 3, 8, 4, 6],
    [17, 6, 2, 6, 4, 5],
  ],
  fighter: [
    [1, 14, 12, 15, 13, 16],
    [4, 12, 10, 13, 11, 14],
    [7, 10, 8, 9, 9, 12],
    [10, 8, 6, 7, 7, 10],
    [13, 6, 4, 5, 5, 8],
  ],
  mage: [
    [1, 13, 13, 16, 13, 14],
    [6, 11, 11, 14, 11, 12],
    [11, 9, 9, 12, 9, 8],
    [16, 6, 7, 8, 5, 6],
    [19, 5, 6, 7, 4, 4],
  ],
  specialist: [
    [1, 14, 16, 15, 14, 14],
    [5, 11, 12, 14, 13, 12],
    [9, 9, 10, 12, 11, 10],
    [13, 7, 8, 10, 9, 8],
    [17, 5, 6, 8, 7, 6],
  ],
};

export function saveTarget(characterClass: CharacterClass, level: number, save: Save): number {
  const band = BANDS[characterClass].findLast(([from]) => level >= from) ?? UNTRAINED;
  return band[SAVES.indexOf(save) + 1] ?? 20;
}

export function passesSave(natural: number, bonus: number, target: number): boolean {
  return natural === 20 || (natural !== 1 && natural + bonus >= target);
}
