import { clamp } from "../common/sums";
import { clockOf, hasReached, runningCombat, type Moment } from "../common/time";

export const PROWESS_USES = ["attack", "damage", "ac"] as const;
export type ProwessUse = (typeof PROWESS_USES)[number];
export type Prowess = Record<ProwessUse, number>;

/** When someone last attacked or cast in a combat. `early` is before their own turn in that round. */
export interface Acted {
  combat: string;
  round: number;
  early: boolean;
  /** They have tried a fancy move in that round. */
  moved: boolean;
  /** They have tried First Aid in that round. */
  aided: boolean;
  /** How many actions they have taken in it. */
  count: number;
}

/** The split that counts: never more than the level, even after the level was lowered. */
export function legalProwess(split: Prowess, level: number): Prowess {
  const attack = clamp(split.attack, 0, level);
  const damage = clamp(split.damage, 0, level - attack);
  return { attack, damage, ac: clamp(split.ac, 0, level - attack - damage) };
}

/** Sets one use. Points that are not free come from the other uses, the fullest first. */
export function assignProwess(split: Prowess, level: number, use: ProwessUse, points: number): Prowess {
  const next = { ...legalProwess(split, level), [use]: clamp(points, 0, level) };
  const others = PROWESS_USES.filter((other) => other !== use);
  while (next.attack + next.damage + next.ac > level) {
    next[others.reduce((fullest, other) => (next[other] > next[fullest] ? other : fullest))] -= 1;
  }
  return next;
}

export function actionsThisRound(acted: Acted, moment: Moment): number {
  return hasActedThisRound(acted, moment) ? acted.count || 1 : 0;
}

/** Outside a running combat, nothing is counted. */
export function afterAction(acted: Acted, moment: Moment, did: Pick<Acted, "moved" | "aided">): Acted {
  const clock = runningCombat(moment);
  if (!clock) return acted;
  const before = actionsThisRound(acted, moment);
  return {
    combat: clock.id,
    round: clock.round,
    early: clock.turn < clock.ownTurn,
    moved: did.moved || (before > 0 && acted.moved),
    aided: did.aided || (before > 0 && acted.aided),
    count: before + 1,
  };
}

export function hasTriedFirstAid(acted: Acted, moment: Moment): boolean {
  return acted.aided && hasActedThisRound(acted, moment);
}

export function hasActedThisRound(acted: Acted, moment: Moment): boolean {
  return clockOf(acted, moment)?.round === acted.round;
}

/** From an attack until the next turn starts, Prowess and stance stay as they were. */
export function isCommitted(acted: Acted, moment: Moment): boolean {
  const clock = clockOf(acted, moment);
  if (!clock || clock.round < acted.round) return false;
  return !hasReached(clock, acted.early ? acted.round : acted.round + 1, "turnStart");
}
