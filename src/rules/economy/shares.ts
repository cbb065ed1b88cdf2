import { readInteger, tidyTyped } from "../common/numbers";
import { PENCE_PER_GOLD } from "./money";

export interface Holding {
  xp: number;
  pence: number;
}

/**
 * Shares of a whole number, even unless `weights` are given. What will not divide goes, one each, to those
 * who were rounded down most, and among them to those who hold least.
 */
export function evenShares(total: number, held: readonly number[], weights = held.map(() => 1)): number[] {
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  const parts = weights.map((weight, index) => ({
    share: Math.floor((total * weight) / whole),
    lost: (total * weight) % whole,
    holds: held[index] ?? 0,
  }));
  const odd = parts.reduce((left, { share }) => left - share, total);
  const lucky = parts.toSorted((a, b) => b.lost - a.lost || a.holds - b.holds).slice(0, odd);
  return parts.map((part) => part.share + (lucky.includes(part) ? 1 : 0));
}

/** A whole gold piece is worth 1 XP. */
export function treasureXp(pence: number): number {
  return Math.floor(pence / PENCE_PER_GOLD);
}

/** What each of them gets from the spoils. */
export function shareOut(spoils: Holding, holdings: readonly Holding[], weights?: number[]): Holding[] {
  const split = (what: keyof Holding) =>
    evenShares(
      spoils[what],
      holdings.map((holding) => holding[what]),
      weights,
    );
  const [xp, pence] = [split("xp"), split("pence")];
  return holdings.map((_, index) => ({ xp: xp[index] ?? 0, pence: pence[index] ?? 0 }));
}

/** XP as people type it: "1,200", "+50 xp", or nothing for 0. Null for anything else. */
export function readXp(typed: string): number | null {
  const tidy = tidyTyped(typed);
  return tidy ? readInteger(tidy.replace(/xp$/i, ""), 0, 999_999_999) : 0;
}
