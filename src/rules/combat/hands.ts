import { runningCombat, type Moment } from "../common/time";
import { hasActedThisRound, type Acted } from "./prowess";

/** A weapon or a piece of armour, by the room that it takes when in use. */
export interface Fitting {
  id: string;
  hands: number;
  /** Only one thing can be in a slot, such as the suit of armour. Empty for a weapon. */
  slot: string;
  ac: number;
}

const HANDS = 2;

/** What does not fit, when each thing in turn takes what room is left. */
function leftOver(inOrder: readonly Fitting[]): Fitting[] {
  const filled = new Set<string>();
  let free = HANDS;
  return inOrder.filter(({ hands, slot }) => {
    if (hands > free || filled.has(slot)) return true;
    free -= hands;
    if (slot) filled.add(slot);
    return false;
  });
}

/**
 * The ids of what must be stowed. `taken` stays, and then a two-handed weapon, the best armour and shield,
 * and the other weapons in their order.
 */
export function toStow(inUse: readonly Fitting[], taken?: Fitting): string[] {
  const others = inUse.filter(({ id }) => id !== taken?.id).sort((a, b) => b.hands - a.hands || b.ac - a.ac);
  // What did not fit before is not in use, and must not come back because room has been made.
  const excess = leftOver(others);
  const displaced = taken ? leftOver([taken, ...others.filter((each) => !excess.includes(each))]) : [];
  return [...excess, ...displaced].map(({ id }) => id);
}

/** A weapon taken up in a fight, and the last round in which attacking with it counts as a change of weapon. */
export interface Draw {
  item: string;
  combat: string;
  round: number;
}

export function isFreshlyDrawn(draws: readonly Draw[], item: string, moment: Moment): boolean {
  const clock = runningCombat(moment);
  return draws.some((draw) => draw.item === item && draw.combat === clock?.id && clock.round <= draw.round);
}

/** Someone who has acted already pays for the change in the next round. Outside a fight it is free. */
export function withDraw(draws: readonly Draw[], item: string, acted: Acted, moment: Moment): Draw[] {
  const clock = runningCombat(moment);
  if (!clock) return [];
  const others = draws.filter((draw) => draw.item !== item && isFreshlyDrawn([draw], draw.item, moment));
  return [
    ...others,
    { item, combat: clock.id, round: clock.round + Number(hasActedThisRound(acted, moment)) },
  ];
}
