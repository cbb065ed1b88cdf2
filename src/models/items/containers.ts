import { arrange, holdsThings, isInside, liesDropped, type Packable } from "../../rules/character/containers";
import { isBound, isCarried, isItem, itemsOf, type CarriedItem } from "../kinds";

export type Container = Item.OfType<"gear">;

export function packableOf(item: CarriedItem): Packable {
  const { load, quantity, bundle, container, equipped } = item.system;
  const gear = isItem(item, "gear") ? item.system : null;
  const isLit = !!gear && gear.litAt !== null;
  const isThrown = isItem(item, "weapon") && item.system.dropped;
  const isCursed = (!!container || !!gear?.dropped) && !!item.actor && isBound(item.actor, item.id);
  return {
    id: item.id ?? "",
    load,
    quantity,
    bundle,
    worn: null,
    container,
    capacity: gear?.capacity ?? 0,
    dropped: gear?.dropped ?? false,
    isOut: equipped || isLit || isThrown || isCursed,
  };
}

export function isContainer(item: Item.Implementation | undefined): boolean {
  return isItem(item, "gear") && holdsThings(item.system);
}

/** Ask this, and not `system.container`, which may name something that is gone. */
export function containerOf(item: Item.Implementation): Container | undefined {
  if (!isCarried(item) || !item.system.container) return undefined;
  const named = item.actor?.items.get(item.system.container);
  return isItem(named, "gear") && isInside(packableOf(item), packableOf(named)) ? named : undefined;
}

export function contentsOf(item: Item.Implementation): CarriedItem[] {
  const things = isContainer(item) ? (item.actor?.items.contents ?? []) : [];
  return things.filter(isCarried).filter((thing) => containerOf(thing)?.id === item.id);
}

/** False for a dropped container, and for what is in one. */
export function isAtHand(item: Item.Implementation): boolean {
  const outermost = containerOf(item) ?? item;
  return !isItem(outermost, "gear") || !outermost.system.dropped || !liesDropped(packableOf(outermost));
}

/** Those that can be used, eaten or shot. */
export function itemsAtHand<Type extends Item.SubType>(
  actor: Actor.Implementation,
  type: Type,
): Item.OfType<Type>[] {
  return itemsOf(actor, type).filter((item) => isAtHand(item));
}

export function arrangeItems(items: readonly CarriedItem[]) {
  return arrange(items.map((item) => ({ ...packableOf(item), item })));
}
