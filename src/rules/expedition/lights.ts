import { SECONDS } from "../common/time";

export interface Flame {
  light: { radius: number; turns: number; fuel: string };
  litAt: number | null;
  burned: number;
}

/** Turning the clock back to before it was lit restores no fuel. */
export function secondsBurned({ litAt, burned }: Flame, now: number): number {
  return burned + (litAt === null ? 0 : Math.max(0, Math.floor(now - litAt)));
}

/** What is left of the present torch or flask. A light with no burning time never goes out. */
export function secondsLeft(flame: Flame, now: number): number {
  const { turns } = flame.light;
  return turns ? Math.max(0, turns * SECONDS.turns - secondsBurned(flame, now)) : Infinity;
}

export function isPartlyBurned({ litAt, burned }: Pick<Flame, "litAt" | "burned">): boolean {
  return litAt !== null || burned > 0;
}
