import { readInteger, tidyTyped } from "../common/numbers";
import { PENCE_PER_GOLD } from "./money";

export interface Holding {
  xp: number;
  pence: number;
}

/** Even shares of a whole number. What will not divide goes, one each, to those who hold least. */
export function evenShares(total: number, held: readonly number[]): number[] {
  const each = Math.floor(total / held.length);
  const leastFirst = [...held.entries()].sort(([, a], [, b]) => a - b).map(([index]) => index);
  const lucky = new Set(leastFirst.slice(0, total % held.length));
  return held.map((_, index) => each + (lucky.has(index) ? 1 : 0));
}

/** A whole gold piece is worth 1 XP. */
export function treasureXp(pence: number): number {
  return Math.floor(pence / PENCE_PER_GOLD);
}

/** What each of them gets from the spoils. */
export function shareOut(spoils: Holding, holdings: readonly Holding[]): Holding[] {
  const split = (what: keyof Holding) =>
    evenShares(
      spoils[what],
      holdings.map((holding) => holding[what]),
    );
  const [xp, pence] = [split("xp"), split("pence")];
  return holdings.map((_, index) => ({ xp: xp[index] ?? 0, pence: pence[index] ?? 0 }));
}

/** XP as people type it: "1,200", "+50 xp", or nothing for 0. Null for anything else. */
export function readXp(typed: string): number | null {
  const tidy = tidyTyped(typed);
  return tidy ? readInteger(tidy.replace(/xp$/i, ""), 0, 999_999_999) : 0;
}
