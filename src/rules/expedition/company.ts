import type { Role } from "./hirelings";

export interface Traveller {
  /** Feet per exploring turn. */
  pace: number;
  role: Role | null;
}

/** Each cart needs a beast of its own. */
export function lacksDraught(travellers: readonly Pick<Traveller, "role">[]): boolean {
  const count = (wanted: Role) => travellers.filter(({ role }) => role === wanted).length;
  return count("cart") > count("beast");
}

/** A party goes as fast as its slowest. With nobody in it, or a cart that nothing pulls, it goes nowhere. */
export function paceOfSlowest(travellers: readonly Traveller[]): number {
  if (!travellers.length || lacksDraught(travellers)) return 0;
  return Math.min(...travellers.map(({ pace }) => pace));
}

/** Whole days on which everyone has a meal. */
export function daysOfFood(meals: number, mouths: number): number {
  return mouths ? Math.floor(meals / mouths) : 0;
}
