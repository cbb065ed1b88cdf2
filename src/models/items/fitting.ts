import { toStow, type Fitting } from "../../rules/combat/hands";
import { can, isCarried, isItem } from "../kinds";

/** The room that a weapon or a piece of armour takes. Undefined for what takes none. */
export function fittingOf(item: Item.Implementation): Fitting | undefined {
  const id = item.id ?? "";
  if (isItem(item, "weapon")) {
    const isHeld = !item.system.natural && can(item.actor, "drawWeapons");
    return isHeld ? { id, hands: item.system.twoHanded ? 2 : 1, slot: "", ac: 0 } : undefined;
  }
  if (!isItem(item, "armor")) return undefined;
  const { kind, ac } = item.system;
  // A helm and tassets are worn together, and two helms are not.
  return { id, hands: Number(kind === "shield"), slot: kind === "extra" ? `extra ${item.name}` : kind, ac };
}

/** Marked as worn or in hand, and neither used up nor lying on the ground. */
export function isEquipped(item: Item.Implementation): boolean {
  if (!isCarried(item) || (isItem(item, "weapon") && item.system.dropped)) return false;
  return item.system.equipped && item.system.quantity > 0;
}

/** The ids of what is marked as equipped and has no room, with `taken` keeping its place. */
export function excessOf(items: Iterable<Item.Implementation>, taken?: Item.Implementation): string[] {
  const inUse = [...items].filter(isEquipped).flatMap((item) => fittingOf(item) ?? []);
  return toStow(inUse, taken && fittingOf(taken));
}

/** Stored data may mark more as equipped than fits. What does not fit counts as stowed everywhere. */
export function isInUse(item: Item.Implementation): boolean {
  return isEquipped(item) && !excessOf(item.actor?.items ?? []).includes(item.id ?? "");
}
