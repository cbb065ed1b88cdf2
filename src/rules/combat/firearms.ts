import type { Lock } from "../common/vocabulary";

export const WEATHERS = ["dry", "damp", "wet"] as const;
export type Weather = (typeof WEATHERS)[number];

export const ROUNDS_TO_CLEAR = 3;

const MISFIRES: Record<Lock, Record<Weather, number>> = {
  matchlock: { dry: 2, damp: 4, wet: 8 },
  wheellock: { dry: 2, damp: 2, wet: 2 },
  flintlock: { dry: 1, damp: 2, wet: 4 },
};

/** A gun misfires on this or less on a d10. */
export function misfireRange(lock: Lock, weather: Weather): number {
  return MISFIRES[lock][weather];
}

interface Reloadable {
  lock: Lock | "";
  rifled: boolean;
  reloadRounds: number;
}

interface Loader {
  dexterity: number;
  loadPoints: number;
  reloadBonus: number;
}

/** 0 for a weapon that needs no reloading. */
export function roundsToReload({ lock, rifled, reloadRounds }: Reloadable, loader: Loader): number {
  if (!lock) return reloadRounds;
  const rounds = (lock === "flintlock" ? 5 : 10) - loader.dexterity + loader.loadPoints - loader.reloadBonus;
  return Math.ceil(Math.max(1, rounds) * (rifled ? 1.5 : 1));
}
