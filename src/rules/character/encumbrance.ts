import type { ArmorWeight, Load } from "../common/vocabulary";

const PENCE_PER_ITEM = 1200;
const WORN_POINTS: Record<ArmorWeight, number> = { none: 0, light: 0, medium: 1, heavy: 2 };

export const BURDENS = ["unencumbered", "light", "heavy", "severe", "over"] as const;
export const OVERLOADED = 4;
export const FULL_SPEED = 120;

export interface Carried {
  load: Load;
  quantity: number;
  bundle: number;
  /** Armour on the body, which counts by its weight and not as baggage. */
  worn: ArmorWeight | null;
}

export interface Encumbrance {
  items: number;
  oversized: number;
  armor: number;
  points: number;
  /** 0 to 4: an index into BURDENS, and the penalty to nimble skills. */
  step: number;
}

export function encumbrance(carried: readonly Carried[], pence: number): Encumbrance {
  let items = Math.floor(pence / PENCE_PER_ITEM);
  let oversized = 0;
  let armor = 0;
  for (const { load, quantity, bundle, worn } of carried) {
    const packed = Math.ceil(Math.max(0, quantity - (worn ? 1 : 0)) / bundle);
    if (worn) armor += WORN_POINTS[worn];
    if (load === "item") items += packed;
    if (load === "oversized") oversized += packed;
  }
  const points = Math.max(0, Math.ceil(items / 5) - 1) + oversized + armor;
  return { items, oversized, armor, points, step: Math.min(OVERLOADED, Math.max(0, points - 1)) };
}

/** Against a limit in items, an oversized thing counts as the five that make a point. */
export function itemsOfLoad({ items, oversized }: Pick<Encumbrance, "items" | "oversized">): number {
  return items + 5 * oversized;
}

/** A beast or cart keeps its pace up to its limit, and beyond it does not move. */
export function packLoad(load: Encumbrance, limit: number): Encumbrance {
  return { ...load, step: itemsOfLoad(load) > limit ? OVERLOADED : 0 };
}

/** The other rates follow from the feet covered in an exploring turn. */
export function movementRates(feetPerTurn: number): { turn: number; round: number; miles: number } {
  return { turn: feetPerTurn, round: Math.floor(feetPerTurn / 3), miles: Math.floor(feetPerTurn / 5) };
}
